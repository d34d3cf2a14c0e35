import { SuitSign } from "../../../cards/Card";
import { suitName } from "../../../cards/names";
import type { Turn, ZugerDeal, ZugerOptions, ZugerSlate } from "../../../platform/client/wire";
import { isSame } from "../../../platform/edits";
import { packFor } from "../../../platform/settings";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { working } from "../../../slate/zuger/working";
import { Select, Switch } from "../../../ui";
import { seatsIn } from "../deals";
import { Chip, OneOf } from "../entering/Chip";
import { DealSheet, type FormProps } from "../entering/DealSheet";
import { usePreview } from "../entering/usePreview";
import { WritingOrder } from "../WritingOrder";
import { BLANK_SEAT, blankDraft, type Draft, dealOf, draftOf, hasFigures, isNumber } from "./draft";
import { Holdings } from "./Holdings";
import { SeatFigure } from "./SeatFigure";

const SUITS = ["C", "S", "H", "D"] as const;
const OUTCOMES = ["played", "split", "alone", "all-home", "misdeal", "annulled", "written"] as const;

export function ZugerForm({ state, row, turn, deal, timeUp, ...actions }: FormProps<ZugerDeal>) {
  const { game, names } = state.heading;
  const options = state.options as ZugerOptions;
  const { turns, other_turns, may_compel } = state.zuger as ZugerSlate;
  const [kept, setDraft] = useKept(`deal ${row}`, () =>
    deal ? draftOf(deal, names.length, turn) : blankDraft(names.length, turn, timeUp),
  );
  const everyone = seatsIn(state, row);
  // Another scribe may seat or unseat somebody while this form is open.
  const [seatsAtFirst] = useKept(`seats ${row}`, everyone);
  const draft = {
    ...kept,
    dealer: everyone.includes(kept.dealer) ? kept.dealer : state.dealer,
    seats: names.map((_, seat) => kept.seats[seat] ?? BLANK_SEAT),
  };
  const change = (to: Partial<Draft>) => setDraft((before) => ({ ...before, ...to }));
  const { outcome } = draft;

  const isThisTurn = ({ dealer, seats }: Turn) => dealer === draft.dealer && isSame(seats, everyone);
  const dealtIn = [...turns, ...other_turns].find(isThisTurn)?.dealt_in ?? everyone;
  const asked = outcome === "written" ? everyone : dealtIn;
  const playing = asked.filter((seat) => !draft.seats[seat]?.home);
  const readable = [draft.weis, ...draft.seats.map(({ typed }) => typed)].every(isNumber);
  const typed = readable ? dealOf(draft, asked, draft.dealer !== turn || dealtIn.length < everyone.length) : null;
  const preview = usePreview(state, row, typed);
  const workingOf = (seat: number) => preview.row && working(preview.row, seat);

  function choose(chosen: Draft["outcome"]) {
    // Card points, shares and slate points mean different things, so no figure is carried from one to another.
    const keepsHome = outcome !== "alone" && outcome !== "written";
    const seats = draft.seats.map(({ home }, seat) => ({
      ...BLANK_SEAT,
      home: chosen === "alone" || (keepsHome && home && dealtIn.includes(seat)),
    }));
    if (chosen !== outcome) change({ outcome: chosen, seats });
  }

  const pack = packFor(game);
  return (
    <DealSheet row={row} typed={typed} preview={preview} reseated={!isSame(seatsAtFirst, everyone)} {...actions}>
      <fieldset class="field">
        <legend class="sr-only">{t("slate-heading-trump")}</legend>
        <div class="slate-chips slate-suits">
          {SUITS.map((suit) => (
            <Chip key={suit} pressed={draft.trump === suit} onPress={() => change({ trump: suit })}>
              <span>
                <SuitSign suit={suit} pack={pack} />
                {options.factors[suit] > 1 && ` ×${options.factors[suit]}`}
              </span>
              {suitName(suit, pack)}
            </Chip>
          ))}
        </div>
      </fieldset>
      <fieldset class="field">
        <legend class="sr-only">{t("slate-what-happened")}</legend>
        <div class="slate-chips">
          {OUTCOMES.filter((each) => each !== "annulled" || everyone.length === 2).map((each) => (
            <Chip key={each} pressed={outcome === each} onPress={() => choose(each)}>
              {t(`slate-outcome-${each}`)}
            </Chip>
          ))}
        </div>
      </fieldset>
      <p class="muted slate-hint">{t(`slate-outcome-${outcome}.hint`, { playing: playing.length })}</p>
      {outcome === "alone" && (
        <OneOf
          label={t("slate-who")}
          names={names}
          seats={dealtIn}
          value={playing[0] ?? null}
          onChange={(who) => change({ seats: draft.seats.map((_, seat) => ({ ...BLANK_SEAT, home: seat !== who })) })}
        />
      )}
      {hasFigures(draft) &&
        (outcome === "alone" ? playing : asked).map((seat) => (
          <SeatFigure
            key={seat}
            name={names[seat] ?? ""}
            outcome={outcome}
            value={draft.seats[seat] ?? BLANK_SEAT}
            onChange={(to) => change({ seats: draft.seats.map((other, each) => (each === seat ? to : other)) })}
            entry={preview.row?.entries[seat]}
            written={preview.row?.figures?.[seat]}
            working={workingOf(seat)}
          />
        ))}
      {hasFigures(draft) && outcome !== "written" && playing.length > 0 && (
        <Holdings names={names} playing={playing} options={options} draft={draft} change={change} />
      )}
      {((row >= state.rows.length && may_compel.length > 0) || deal?.compelled) && (
        <Switch
          label={t("slate-compelled")}
          hint={t("slate-compelled.hint")}
          value={draft.compelled}
          onChange={(compelled) => change({ compelled })}
        />
      )}
      {(timeUp || deal?.last) && (
        <Switch label={t("slate-last.switch")} value={draft.last} onChange={(last) => change({ last })} />
      )}
      <div class="slate-dealer">
        <Select
          label={t("slate-dealer")}
          options={everyone.map((value) => ({ value, label: names[value] ?? "" }))}
          value={draft.dealer}
          onChange={(dealer) =>
            change({ dealer, seats: asked.includes(draft.dealer) ? draft.seats : dealerDealtIn(draft) })
          }
        />
        <small class="slate-working">{!asked.includes(draft.dealer) && workingOf(draft.dealer)}</small>
      </div>
      {preview.row && <WritingOrder row={preview.row} names={names} />}
    </DealSheet>
  );
}

/** A dealer who sat out has no figure yet. */
function dealerDealtIn({ seats, dealer, outcome }: Draft): Draft["seats"] {
  return seats.map((each, seat) => (seat === dealer ? { ...BLANK_SEAT, home: outcome === "alone" } : each));
}
