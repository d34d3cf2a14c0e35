import { ApiError } from "../../platform/client/http";
import { language, packFor } from "../../platform/settings";

/** The first answer after a start may have to wait for the coach's process. */
export const COACH_TIMEOUT_MS = 60_000;

/** The language, pack and names for the coach's sentences. */
export function wording(game: string, names: string[]) {
  return { language: language.value, pack: packFor(game), names };
}

/** Asks again for as long as the coach is getting ready and the answer is still wanted. */
export async function whenReady<Answer>(ask: () => Promise<Answer>, onWaking: () => boolean): Promise<Answer> {
  for (;;) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError && error.body.code === "coach-waking" && onWaking())) throw error;
    }
  }
}
