import type { ThirtyOneDeal, ZugerDeal } from "../../api/wire";
import type { Deal } from "../slateLines";
import type { FormProps } from "./DealSheet";
import { ThirtyOneForm } from "./ThirtyOneForm";
import { ZugerForm } from "./ZugerForm";

export function DealForm({ deal, ...props }: FormProps<Deal>) {
  return props.state.zuger ? (
    <ZugerForm {...props} deal={deal as ZugerDeal | undefined} />
  ) : (
    <ThirtyOneForm {...props} deal={deal as ThirtyOneDeal | undefined} />
  );
}
