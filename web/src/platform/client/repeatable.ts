import { newSecret } from "../browser";

type Secrets = [string, string];

const unanswered = new Map<string, Secrets>();

/** Makes something on the server. Until that has worked, the same `request` gets the same idempotency keys. */
export async function repeatable<T>(request: unknown, make: (...secrets: Secrets) => Promise<T>): Promise<T> {
  const name = JSON.stringify(request);
  const secrets = unanswered.get(name) ?? [newSecret(), newSecret()];
  unanswered.set(name, secrets);
  const made = await make(...secrets);
  unanswered.delete(name);
  return made;
}
