import "./bargaining.css";
import { useState } from "preact/hooks";
import { useLoaded } from "../../api/hooks";
import { errorText } from "../../api/http";
import type { Preview, ZugerView } from "../../api/wire";
import { t } from "../../i18n";
import { signed } from "../../slate/board/lines";
import { Button, IconButton, Notice, Segmented, Sheet, Spinner, Switch } from "../../ui";
import { Chips } from "../Chip";
import { useTable } from "../context";
import { sorted } from "../layout/hand";
import { EVEN_FOR_THREE, ladder, usualOffers, withWeisHalved } from "./offers";

/** The seats that play, the reader first. */
function sharing(view: ZugerView): number[] {
  return [...view.playing].sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
}

/** What each of `seats` would write. A star stands for the odd point, which may come on top. */
function Writes({ offer, seats }: { offer: Preview; seats: number[] }) {
  const { view, words } = useTable();
  return (
    <span class="table-writes">
      {seats.map((seat) => (
        <span key={seat}>
          <span>{seat === view.seat ? t("table-you") : words.name(seat)}</span>{" "}
          <b>
            {signed(offer.written[seat] ?? 0)}
            {offer.odd_point_open && offer.shares[seat] === "half" && "*"}
          </b>{" "}
        </span>
      ))}
    </span>
  );
}

/** The offer that waits for an answer. It lies on the felt, so that the hand stays in sight. */
export function OpenOffer({ view, offer }: { view: ZugerView; offer: Preview }) {
  const { pack, words } = useTable();
  return (
    <section class="table-open-offer" aria-label={t("table-offer-open")}>
      <p>{words.about("event-offered", [view.offer?.seat ?? 0], { offer: words.offer(offer.action) })}</p>
      <Writes offer={offer} seats={sharing(view)} />
      {offer.odd_point_open && <small>* {t("offer-odd-point")}</small>}
      {view.trick.length > 0 && (
        <small>
          {t("table-in-trick")} <Chips cards={view.trick} pack={pack} />
        </small>
      )}
    </section>
  );
}

interface OffersProps {
  view: ZugerView;
  onOffer: (action: string) => void;
}

export function BargainingSheet(props: OffersProps & { load: () => Promise<Preview[]>; onClose: () => void }) {
  const { view, load, onClose } = props;
  const { pack } = useTable();
  const { value: offers, error, retry } = useLoaded(load, []);
  return (
    <Sheet title={t(view.offer ? "table-counter" : "table-offer")} onClose={onClose} class="table-bargaining">
      <Chips cards={sorted(view.hand, view.trump)} pack={pack} />
      {offers && <Offers {...props} offers={offers} />}
      {!offers && !error && <Spinner />}
      {Boolean(error) && (
        <Notice tone="error">
          <p>{errorText(error)}</p>
          <Button onClick={retry}>{t("shell-retry")}</Button>
        </Notice>
      )}
    </Sheet>
  );
}

function Offers({ view, offers, onOffer }: OffersProps & { offers: Preview[] }) {
  const { words, marked } = useTable();
  const seats = sharing(view);
  const usual = usualOffers(offers, seats);
  const suggested = offers.filter((offer) => marked.has(offer.action) && !usual.includes(offer));

  /** Short, since the figures beside it say the rest. */
  function title({ action, shares, halve }: Preview): string {
    const isEven = shares.includes("half") && shares.includes(EVEN_FOR_THREE);
    const split = seats.map((seat) => (isEven ? EVEN_FOR_THREE : shares[seat]));
    const third = split.includes("half") ? seats.find((seat) => shares[seat] !== "half") : undefined;
    if (third === undefined && split.includes("fall")) return words.offer(action);
    const name = third === undefined ? split.join(" : ") : words.share(third, shares[third] ?? 0);
    return halve ? `${name}, ${t("offer-halve")}` : name;
  }

  return (
    <>
      <p class="muted">{t("table-offer-help")}</p>
      <div class="table-offers">
        {[...suggested, ...usual].map((offer) => (
          <button
            key={offer.action}
            type="button"
            class="table-offer"
            data-marked={marked.has(offer.action) || undefined}
            onClick={() => onOffer(offer.action)}
          >
            <b>{title(offer)}</b> <Writes offer={offer} seats={seats} />
          </button>
        ))}
      </div>
      {offers.some((offer) => offer.odd_point_open) && <p class="muted">* {t("offer-odd-point")}</p>}
      <OtherSplit view={view} offers={offers} onOffer={onOffer} />
      {view.options.stoeck && <p class="muted">{t("table-offer-stoeck")}</p>}
    </>
  );
}

function OtherSplit({ view, offers, onOffer }: OffersProps & { offers: Preview[] }) {
  const { words } = useTable();
  const seats = sharing(view);
  const [seat, setSeat] = useState(seats[0] ?? 0);
  const rungs = ladder(offers, seats, seat);
  const [rung, setRung] = useState(Math.floor(rungs.length / 2));
  const [halve, setHalve] = useState(false);
  const kept = rungs[rung];
  if (!kept) return null;
  const halved = withWeisHalved(offers, kept);
  const offer = (halve && halved) || kept;
  const name = words.name(seat);
  const step = (by: number) => setRung(Math.min(rungs.length - 1, Math.max(0, rung + by)));

  return (
    <section class="stack table-other-split">
      <h3>{t("table-offer-other")}</h3>
      {seats.length > 2 && (
        <Segmented
          label={t("table-offer-whose")}
          value={seat}
          onChange={setSeat}
          options={seats.map((value) => ({ value, label: words.name(value) }))}
        />
      )}
      <div class="table-ladder">
        <IconButton icon="minus" variant="secondary" label={t("table-offer-less", { name })} onClick={() => step(-1)} />
        <output>{words.offer(offer.action)}</output>
        <IconButton icon="plus" variant="secondary" label={t("table-offer-more", { name })} onClick={() => step(1)} />
      </div>
      {offers.some((any) => any.halve) && (
        <Switch label={t("table-offer-halve")} value={offer.halve} disabled={!halved} onChange={setHalve} />
      )}
      <Writes offer={offer} seats={seats} />
      <Button variant="primary" onClick={() => onOffer(offer.action)}>
        {t("table-offer-send")}
      </Button>
    </section>
  );
}
