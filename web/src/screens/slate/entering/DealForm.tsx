import type { ThirtyOneDeal, ZugerDeal } from "../../../platform/client/wire";
import type { Deal } from "../slateLines";
import { ThirtyOneForm } from "../thirtyone/Form";
import { ZugerForm } from "../zuger/Form";
import type { FormProps } from "./DealSheet";

export function DealForm({ deal, ...props }: FormProps<Deal>) {
  return props.state.zuger ? (
    <ZugerForm {...props} deal={deal as ZugerDeal | undefined} />
  ) : (
    <ThirtyOneForm {...props} deal={deal as ThirtyOneDeal | undefined} />
  );
}
