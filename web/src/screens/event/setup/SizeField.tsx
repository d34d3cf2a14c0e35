import { mostSeats, useGame } from "../../../platform/client/gameList";
import type { EventHeading } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { Stepper } from "../../../ui";

interface Props {
  heading: EventHeading;
  value: number;
  onChange: (size: number) => void;
}

export function SizeField({ heading: { game, options }, ...field }: Props) {
  const info = useGame(game).value;
  if (!info) return null;
  return (
    <Stepper label={t("events-size-field")} min={info.least_seats} max={mostSeats(info, options ?? {})} {...field} />
  );
}
