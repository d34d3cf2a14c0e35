import { Button, Icon, type IconName, useSettled } from "../ui";

interface Props {
  icon: IconName;
  text: string;
  answers?: { label: string; primary?: boolean; act: () => unknown }[];
}

export function Banner({ icon, text, answers = [] }: Props) {
  const settled = useSettled(text);
  return (
    <div class="room-banner">
      <p role="status">
        <Icon name={icon} />
        <span>{text}</span>
      </p>
      <div class="room-answers">
        {answers.map(({ label, primary, act }) => (
          <Button key={label} variant={primary ? "primary" : "secondary"} disabled={!settled} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
