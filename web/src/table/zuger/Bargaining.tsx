import "./bargaining.css";
import { useState } from "preact/hooks";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Preview, ZugerView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { signed } from "../../platform/words/figures";
import { Button, IconButton, Segmented, Sheet, Switch, Waiting } from "../../ui";
import { Fitted } from "../../ui/Fitted";
import { useTable } from "../context";
import { Chips } from "../felt/Chips";
import { sorted } from "../layout/hand";
import { EVEN_FOR_THREE, splitsFor, usualOffers, withWeisHalved } from "./offers";

/** The seats that play, the reader first. */
function sharing(view: ZugerView): number[] {
  return [...view.playing].sort((a, b) => Number(b === view.seat) - Number(a === view.seat));
}

/** What each of `seats` would write, as a range where that depends on cards that the reader has not seen. */
function Writes({ offer, seats }: { offer: Preview; seats: number[] }) {
  const { view, words } = useTable();
  const figure = (seat: number) => {
    const [least, most] = [signed(offer.least[seat] ?? 0), signed(offer.most[seat] ?? 0)];
    return least === most ? least : t("offer-range", { least, most });
  };
  return (
    <span class="table-writes" data-many={seats.length > 2 || undefined}>
      {seats.map((seat) => (
        <span key={seat}>
          <Fitted isName>{seat === view.seat ? t("table-you") : words.name(seat)}</Fitted>{" "}
          <b>
            <Fitted>{figure(seat)}</Fitted>
          </b>{" "}
        </span>
      ))}
    </span>
  );
}

/** Why these offers show ranges, if they do. */
function Unseen({ offers }: { offers: Preview[] }) {
  const stoeck = offers.some((offer) => offer.stoeck_open);
  const puur = offers.some((offer) => offer.odd_point_open);
  if (!stoeck && !puur) return null;
  return <small>{t("offer-unseen", { unseen: stoeck && puur ? "both" : stoeck ? "stoeck" : "puur" })}</small>;
}

/** The offer that waits for an answer. */
export function OpenOffer({ view, offer }: { view: ZugerView; offer: Preview }) {
  const { words } = useTable();
  if (!view.offer) return null;
  return (
    <section class="table-open-offer" aria-label={t("table-offer-open")}>
      <p>{words.about("event-offered", [view.offer.seat], { offer: words.offer(offer.action) })}</p>
      <Writes offer={offer} seats={sharing(view)} />
      <Unseen offers={[offer]} />
    </section>
  );
}

interface OffersProps {
  view: ZugerView;
  onOffer: (action: string) => void;
}

export function BargainingSheet(props: OffersProps & { load: () => Promise<Preview[]>; onClose: () => void }) {
  const { view, load, onClose } = props;
  const { pack, offer } = useTable();
  const { value: offers, error, retry } = useLoaded(load, []);
  return (
    <Sheet title={t(view.offer ? "table-counter" : "table-offer")} onClose={onClose} class="table-bargaining">
      <Chips cards={sorted(view.hand, view.trump)} pack={pack} />
      {offer && <OpenOffer view={view} offer={offer} />}
      {offers ? <Offers {...props} offers={offers} /> : <Waiting error={error} retry={retry} />}
    </Sheet>
  );
}

function Offers({ view, offers, onOffer }: OffersProps & { offers: Preview[] }) {
  const { words, marked } = useTable();
  const seats = sharing(view);
  const wanted = [...offers.filter((offer) => marked.has(offer.action)), ...usualOffers(offers)];
  // Drop duplicates: five each is the same split whichever seat has the fixed share.
  const listed = wanted.filter((offer) => offer === wanted.find((other) => title(other) === title(offer)));

  /** Short, since the figures beside it say the rest. */
  function title({ action, shares, halve }: Preview): string {
    const isEven = shares.includes("half") && shares.includes(EVEN_FOR_THREE);
    const split = seats.map((seat) => (isEven ? EVEN_FOR_THREE : shares[seat]));
    const third = split.includes("half") ? seats.find((seat) => shares[seat] !== "half") : undefined;
    if (third === undefined && split.includes("fall")) return words.offer(action);
    const name = third === undefined ? split.join(" : ") : words.share(third, shares[third] ?? 0);
    if (!halve) return name;
    if (!isEven) return `${name}, ${t("offer-halve")}`;
    const partners = seats.filter((seat) => shares[seat] === "half" && seat !== view.seat);
    return `${name}, ${words.about("table-offer-halved", partners)}`;
  }

  return (
    <>
      <p class="muted">
        {t("table-offer-help")} <Unseen offers={listed} />
      </p>
      <div class="table-offers">
        {listed.map((offer) => (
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
      <OtherSplit view={view} offers={offers} onOffer={onOffer} />
    </>
  );
}

function OtherSplit({ view, offers, onOffer }: OffersProps & { offers: Preview[] }) {
  const { words } = useTable();
  const seats = sharing(view);
  const [seat, setSeat] = useState(seats[0] ?? 0);
  const splits = splitsFor(offers, seats, seat);
  const [place, setPlace] = useState(Math.floor(splits.length / 2));
  const [halve, setHalve] = useState(false);
  const kept = splits[place];
  if (!kept) return null;
  const halved = withWeisHalved(offers, kept);
  const offer = (halve && halved) || kept;
  const name = words.name(seat);
  const step = (by: number) => setPlace(Math.min(splits.length - 1, Math.max(0, place + by)));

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
      <div class="table-ladder" data-repeats>
        <IconButton icon="minus" variant="secondary" label={t("table-offer-less", { name })} onClick={() => step(-1)} />
        <output>{words.offer(offer.action)}</output>
        <IconButton icon="plus" variant="secondary" label={t("table-offer-more", { name })} onClick={() => step(1)} />
      </div>
      {offers.some((any) => any.halve) && (
        <Switch label={t("table-offer-halve")} value={offer.halve} disabled={!halved} onChange={setHalve} />
      )}
      <Writes offer={offer} seats={seats} />
      <Unseen offers={[offer]} />
      <Button variant="primary" onClick={() => onOffer(offer.action)}>
        {t("table-offer-send")}
      </Button>
    </section>
  );
}
