import { useMemo } from "preact/hooks";
import { botsTalk } from "../../platform/settings";
import { t } from "../../platform/words";
import { useTable } from "../context";
import { remarkOn } from "./remarks";
import { useBriefly } from "./useBriefly";
import { useCues } from "./useCues";

const REMARK_MS = 2800;

/** These come with a ribbon above the felt. */
const AT_A_MOMENT = ["knock", "alarmed", "proud", "applause"];

export interface Said {
  seat: number;
  text: string;
  atAMoment: boolean;
}

export function useRemark(): Said | undefined {
  const { view, players } = useTable();
  const cues = useCues();
  const tempers = players.map(({ temper }, seat) => (view.order.includes(seat) ? temper : undefined));
  const news = useMemo(() => (cues.length > 0 ? remarkOn(cues, tempers, view.history) : undefined), [cues]);
  const remark = useBriefly(news, REMARK_MS);
  if (!remark || !botsTalk.value) return undefined;
  const lines = t(`talk-${remark.topic}.${remark.temper}`).split("\n");
  return {
    seat: remark.seat,
    text: lines[remark.line % lines.length] ?? "",
    atAMoment: AT_A_MOMENT.includes(remark.topic),
  };
}
