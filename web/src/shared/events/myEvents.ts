/** The events that this device organises or follows. */
import { stored } from "../../platform/storage/stored";

export const myEvents = stored<Record<string, { visited: number }>>("events", {});
export const organiserTokens = stored<Record<string, string>>("event-tokens", {});

export function organiserToken(id: string): string | undefined {
  return Object.hasOwn(organiserTokens.value, id) ? organiserTokens.value[id] : undefined;
}

export function keepOrganiserToken(id: string, token: string): void {
  organiserTokens.value = { ...organiserTokens.peek(), [id]: token };
}

export function noteVisit(id: string): void {
  myEvents.value = { ...myEvents.peek(), [id]: { visited: Date.now() } };
}

/** The token stays, so that the organiser is still the organiser when the link is opened again. */
export function forgetEvent(id: string): void {
  myEvents.value = Object.fromEntries(Object.entries(myEvents.peek()).filter(([other]) => other !== id));
}
