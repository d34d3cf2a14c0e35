import { newSecret } from "../app/device";

const unanswered = new Map<string, string>();

/** Makes something on the server. Until that has worked, the same `wish` gets the same secret, and so makes one only. */
export async function repeatable<T>(wish: unknown, make: (secret: string) => Promise<T>): Promise<T> {
  const name = JSON.stringify(wish);
  const secret = unanswered.get(name) ?? newSecret();
  unanswered.set(name, secret);
  const made = await make(secret);
  unanswered.delete(name);
  return made;
}
