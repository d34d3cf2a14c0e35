import { newSecret } from "../browser";

type Secrets = [string, string];

const unanswered = new Map<string, Secrets>();

/** Makes something on the server. Until that has worked, the same `wish` gets the same secrets, and so makes one only. */
export async function repeatable<T>(wish: unknown, make: (...secrets: Secrets) => Promise<T>): Promise<T> {
  const name = JSON.stringify(wish);
  const secrets = unanswered.get(name) ?? [newSecret(), newSecret()];
  unanswered.set(name, secrets);
  const made = await make(...secrets);
  unanswered.delete(name);
  return made;
}
