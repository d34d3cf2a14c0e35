import { errorText } from "../platform/client/http";
import { toast } from "./Toasts";

/** Runs `work`, and tells the player if it fails. Says whether it succeeded. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    toast(() => errorText(error), "error");
    return false;
  }
}
