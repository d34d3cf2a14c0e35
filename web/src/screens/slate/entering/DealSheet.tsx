import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../../platform/client/http";
import type { SlateState } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { Button, Icon, Sheet } from "../../../ui";
import type { Deal } from "../deals";
import { remarkText } from "../deals";
import { useKeyboardRoom } from "./useKeyboardRoom";
import type { RowPreview } from "./usePreview";

/** Refusals that only mean that the scribe has not finished. */
const UNFINISHED = /missing$|incomplete$|one-plays-alone$|nobody-picked$/;

export interface FormProps<Kind extends Deal> {
  state: SlateState;
  row: number;
  /** The seat whose turn it is to deal. */
  turn: number;
  /** What is being corrected. */
  deal?: Kind;
  timeUp: boolean;
  /** Throws if the deal is refused. */
  onSave(deal: Kind): Promise<void>;
  onStrike?: () => unknown;
  onClose: () => void;
}

interface Props<Kind extends Deal> extends Pick<FormProps<Kind>, "row" | "onSave" | "onStrike" | "onClose"> {
  /** Null while a field holds something that is no number. */
  typed: Kind | null;
  preview: RowPreview;
  /** Somebody has come or gone since the form was opened. */
  reseated?: boolean;
  children: ComponentChildren;
}

/** The sheet round a deal's form: its warnings or refusal stay in sight beside Save. */
export function DealSheet<Kind extends Deal>({ row, typed, preview, reseated, children, ...actions }: Props<Kind>) {
  const [refusal, setRefusal] = useState<{ of: string; error: unknown }>();
  useKeyboardRoom();
  const current = JSON.stringify(typed);

  async function save() {
    try {
      if (typed) await actions.onSave(typed);
    } catch (error) {
      setRefusal({ of: current, error });
    }
  }

  const [tone, text] = refusal?.of === current ? ["refused", errorText(refusal.error)] : verdict(typed, preview);
  const footer = (
    <>
      {reseated && (
        <p class="slate-verdict slate-warned" role="alert">
          <Icon name="warning" />
          {t("slate-lineup-changed")}
        </p>
      )}
      <p class={`slate-verdict slate-${tone}`} role="status">
        {text && tone !== "plain" && <Icon name="warning" />}
        {text}
      </p>
      {actions.onStrike && <Button onClick={actions.onStrike}>{t("slate-strike")}</Button>}
      <Button variant="primary" icon="check" onClick={save}>
        {t("shell-save")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("slate-deal", { number: row + 1 })} class="slate-form" onClose={actions.onClose} footer={footer}>
      {children}
    </Sheet>
  );
}

function verdict(typed: Deal | null, { row, error }: RowPreview): [tone: string, text: string] {
  if (typed === null) return ["refused", t("slate-whole-numbers")];
  if (error?.transient) return ["plain", t("slate-no-preview")];
  if (error) return [UNFINISHED.test(error.body.code ?? "") ? "plain" : "refused", errorText(error)];
  return ["warned", row?.warnings.map(remarkText).join(" ") ?? ""];
}
