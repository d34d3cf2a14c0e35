import { createPortal } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon, type IconName, Sheet, Urgent, useSettled } from "../../ui";
import { useShown } from "../../ui/shown";

/** What fits beside the buttons on a small phone. */
const SHORT_TEXT = 70;

interface Props {
  icon: IconName;
  text: string;
  answers?: { label: string; primary?: boolean; act: () => unknown }[];
}

export function Banner({ icon, ...props }: Props) {
  useShown("banner");
  return (
    <div class="room-banner" data-long={props.text.length > SHORT_TEXT || undefined}>
      <p role="status">
        <Icon name={icon} />
        <span>{props.text}</span>
      </p>
      <div class="room-answers">
        <Answers {...props} />
      </div>
    </div>
  );
}

/** What must be read in full before it is answered. Closed, it stays as a banner. */
export function Question({ title, ...props }: Props & { title: string }) {
  const [open, setOpen] = useState(true);
  if (!open) {
    return (
      <Urgent>
        <Banner {...props} />
      </Urgent>
    );
  }
  // Left among the notices, it would take room from the table.
  return createPortal(
    <Sheet title={title} onClose={() => setOpen(false)} footer={<Answers {...props} />}>
      <p>{props.text}</p>
    </Sheet>,
    document.body,
  );
}

function Answers({ text, answers = [] }: Omit<Props, "icon">) {
  const settled = useSettled(text);
  return answers.map(({ label, primary, act }) => (
    <Button key={label} variant={primary ? "primary" : "secondary"} disabled={!settled} onClick={act}>
      {label}
    </Button>
  ));
}
