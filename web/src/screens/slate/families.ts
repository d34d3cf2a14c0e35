import type { SlateState } from "../../platform/client/wire";
import type { Family } from "./family";
import { thirtyOne } from "./thirtyone";
import { zuger } from "./zuger";

/** A slate's state has no `family`, and those that browsers have stored will never get one. */
export function familyOf(state: SlateState): Family {
  return state.zuger ? zuger : thirtyOne;
}
