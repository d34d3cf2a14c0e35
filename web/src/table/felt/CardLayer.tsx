import type { TargetedKeyboardEvent } from "preact";
import { useEffect } from "preact/hooks";
import { CardBack, CardFace } from "../../cards/Card";
import { cardName } from "../../cards/names";
import { t } from "../../platform/words";
import { useTable } from "../context";
import type { Choices } from "../dock/moves";
import { momentOf } from "../feed/frame";
import { CARD_HEIGHT, rectStyle } from "../layout/geometry";
import { dragged, gestures, letGo } from "./dragging";
import type { Sprite } from "./sprites";

/** The width that the style sheet gives a card before it is scaled. */
const DRAWN_WIDTH = 100;

/** Later sprites lie on top, and replace earlier ones with the same key. */
export function CardLayer({ sprites }: { sprites: Sprite[] }) {
  const { view, pack, marked } = useTable();
  const byKey = new Map(sprites.map((sprite, depth) => [sprite.key, { ...sprite, depth }]));
  const drag = dragged.value;
  const lifted = drag && byKey.get(drag.key);
  if (lifted) {
    byKey.set(drag.key, {
      ...lifted,
      x: lifted.x + drag.x,
      y: lifted.y + drag.y,
      look: "dragged",
      depth: sprites.length,
    });
  }
  // The turn may end under the finger, as when its time runs out.
  useEffect(() => letGo, [momentOf(view)]);
  // Moving an element in the DOM cancels its transition, so the DOM order is fixed.
  const inOrder = [...byKey.values()].sort((one, other) => (one.key < other.key ? -1 : 1));
  return (
    <div class="table-cards" aria-hidden="true">
      {inOrder.map(({ key, card, x, y, width, angle = 0, from = { x, y }, delayMs = 0, gone, look, depth }) => (
        <div
          key={`${view.deal}:${key}`}
          class="table-card"
          data-look={gone ? "gone" : look}
          data-marked={marked.has(key) || undefined}
          style={{
            transform: `translate(${x}px, ${y}px) rotate(${angle}deg) scale(${width / DRAWN_WIDTH})`,
            zIndex: depth,
            animationDelay: `${delayMs}ms`,
            "--from": `translate(${from.x}px, ${from.y}px)`,
          }}
        >
          {card ? <CardFace card={card} pack={pack} /> : <CardBack pack={pack} />}
        </div>
      ))}
    </div>
  );
}

interface CardButtonsProps {
  label: string;
  sprites: Sprite[];
  choices: Choices;
}

/** Buttons over the cards that may be tapped. They stand still while the cards fly, and are in reading order. */
export function CardButtons({ label, sprites, choices }: CardButtonsProps) {
  const { pack, marked } = useTable();
  const tappable = sprites.filter((sprite) => sprite.target);
  if (tappable.length === 0) return null;
  return (
    <fieldset class="table-targets" aria-label={label}>
      {tappable.map(({ key, card, target, look }) => {
        const remarks = [look === "barred" && t("table-card-barred"), marked.has(key) && t("table-card-marked")];
        return (
          <button
            key={key}
            type="button"
            class="table-target"
            style={target && rectStyle(target)}
            aria-label={[card ? cardName(card, pack) : t("table-stock-draw"), ...remarks].filter(Boolean).join(", ")}
            aria-pressed={choices.chosen.includes(key) || undefined}
            data-card={card}
            data-repeats={(choices.liftsFirst && !choices.chosen.includes(key)) || undefined}
            data-playable={choices.playable.includes(key) || undefined}
            {...gestures(key, choices)}
            onKeyDown={followArrow}
          />
        );
      })}
    </fieldset>
  );
}

function followArrow({ key, currentTarget }: TargetedKeyboardEvent<HTMLButtonElement>) {
  const neighbours: Record<string, Element | null> = {
    ArrowLeft: currentTarget.previousElementSibling,
    ArrowRight: currentTarget.nextElementSibling,
  };
  (neighbours[key] as HTMLElement | null)?.focus();
}

/** The words under the cards in the centre. A screen reader gets the cards' names with them. */
export function Captions({ sprites, unseen }: { sprites: Sprite[]; unseen: boolean }) {
  const { pack } = useTable();
  return sprites.map(
    ({ key, card, x, y, width, caption, look, target }) =>
      caption !== undefined && (
        <p
          key={key}
          class={unseen ? "sr-only" : "table-caption"}
          data-look={look}
          style={{ left: `${x}px`, top: `${y + (width * CARD_HEIGHT) / 2}px` }}
        >
          {card && !target && <span class="sr-only">{cardName(card, pack)} </span>}
          {caption}
        </p>
      ),
  );
}
