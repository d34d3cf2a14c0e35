import { t } from "../../platform/words";
import { Fitted } from "../../ui/Fitted";
import { Portrait } from "../../ui/Portrait";
import { useTable } from "../context";
import { familyOf } from "../families";
import { middleOf, rectStyle } from "../layout/geometry";
import { sorted } from "../layout/hand";
import type { Stage } from "../layout/stage";
import { type Said, useRemark } from "../moments/useRemark";
import { Chips } from "./Chips";

const NARROW_PLATE = 100;
/** From this width on, in letters, a plate has room for the portrait beside its three lines. */
const WIDE_PLATE_EMS = 11;

export function Seats({ stage }: { stage: Stage }) {
  const { view } = useTable();
  const remark = useRemark();
  return (
    <ul
      class="table-seats"
      style={{ fontSize: `${stage.size.font}px` }}
      data-narrow={stage.size.width < NARROW_PLATE || undefined}
      data-fans={stage.size.fan > 0 || undefined}
      aria-label={t("table-players")}
    >
      {view.scores.map((_, seat) => (
        <Plate key={seat} seat={seat} stage={stage} remark={remark?.seat === seat ? remark : undefined} />
      ))}
    </ul>
  );
}

function Plate({ seat, stage, remark }: { seat: number; stage: Stage; remark?: Said }) {
  const { view, players, pack, trick, openHands } = useTable();
  const { name, bot, badge, says, portrait } = players[seat] ?? { name: "" };
  const plate = stage.plateOf(seat);
  const family = familyOf(view);
  const sitsOut = !view.order.includes(seat) || family.staysHome(view, seat);
  const isLit = view.turn === seat || trick?.winner === seat || view.winners.includes(seat);
  const open = seat === view.seat ? undefined : openHands[seat];
  const towardsCentre = Math.sign(Math.round(middleOf(stage.rim).x - middleOf(plate).x));
  const hasFan = stage.size.fan > 0 && seat !== view.seat && !stage.listsHands;
  const portraitAt = plate.width >= WIDE_PLATE_EMS * stage.size.font ? "inside" : hasFan && !open ? "above" : "corner";
  const isLowest = plate.y + plate.height + 3 * stage.size.font > stage.rim.y + stage.rim.height;
  return (
    <li
      class="table-seat"
      style={rectStyle(plate)}
      aria-current={view.turn === seat || undefined}
      data-lit={isLit || undefined}
      data-sits-out={sitsOut || undefined}
      data-says={Boolean(says ?? remark) || undefined}
      data-portrait={portrait && portraitAt}
      data-inward={towardsCentre}
    >
      {portrait && <Portrait name={portrait} />}
      <b class="table-name" title={name}>
        <Fitted isName icon={bot && !(portrait && portraitAt === "corner" && !badge) ? "bot" : undefined}>
          {name}
        </Fitted>
        {bot && <span class="sr-only">{t("table-bot")}</span>}
      </b>
      <span class="table-standing">
        <family.Score view={view} seat={seat} />
        {badge && <span class="table-badge">{badge}</span>}
      </span>
      <span class="table-note">
        <family.Note view={view} seat={seat} />
      </span>
      {view.dealer === seat && (
        <span class="table-dealer" role="img" aria-label={t("table-dealer")} title={t("table-dealer")}>
          {t("table-dealer.letter")}
        </span>
      )}
      {open && open.length > 0 && stage.listsHands && (
        <span class="table-open-hand" style={{ "--plate": `${plate.width}px` }}>
          <Chips cards={sorted(open, family.trump(view))} pack={pack} />
        </span>
      )}
      <span aria-live="polite">
        {says && (
          <span key={says} class="table-says">
            <span class="sr-only">{name}: </span>
            {says}
          </span>
        )}
        {remark && (
          <span
            key={remark.text}
            class="table-says table-remark"
            data-above={(hasFan && !open && !remark.atAMoment) || isLowest || undefined}
          >
            <span class="sr-only">{name}: </span>
            {remark.text}
          </span>
        )}
      </span>
    </li>
  );
}
