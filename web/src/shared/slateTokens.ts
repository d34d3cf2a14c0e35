/** The tokens with which this device writes on slates. */
import { stored } from "../platform/storage/stored";

export const slateTokens = stored<Record<string, string>>("slate-tokens", {});

export function tokenFor(id: string): string | undefined {
  return Object.hasOwn(slateTokens.value, id) ? slateTokens.value[id] : undefined;
}

export function keepToken(id: string, token: string): void {
  slateTokens.value = { ...slateTokens.value, [id]: token };
}
