import type { ComponentChildren } from "preact";
import { t } from "../platform/words";
import { attempt } from "./attempt";
import { Button } from "./Button";
import { Sheet } from "./Sheet";

interface Props {
  title: string;
  onSave: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** A form that closes once it is saved. */
export function SaveSheet({ onSave, ...sheet }: Props) {
  const footer = (
    <Button variant="primary" onClick={() => attempt(() => onSave().then(sheet.onClose))}>
      {t("shell-save")}
    </Button>
  );
  return <Sheet {...sheet} footer={footer} />;
}
