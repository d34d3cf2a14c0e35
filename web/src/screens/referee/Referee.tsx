import "./referee.css";
import { suitName } from "../../cards/names";
import { spelledOut, useGame } from "../../platform/client/gameList";
import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Decision, GameInfo } from "../../platform/client/wire";
import type { ScreenProps } from "../../platform/router";
import { language, packFor } from "../../platform/settings";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { RuleDifferences } from "../../shared/house-rules/RuleDifferences";
import { ChoiceFields } from "../../shared/rules/ChoiceFields";
import { type GameChoice, useChoice } from "../../shared/rules/choice";
import { Button, Page, Segmented, Waiting } from "../../ui";
import { familyOf } from "./families";
import { HandRow } from "./HandRow";
import { NO_HANDS, tapped, withHand, withoutHand } from "./hands";
import { PackGrid, SUITS } from "./PackGrid";

const JASS_PACK = 36;

export function Referee({ params }: ScreenProps) {
  const [choice, choose] = useChoice("referee", params);
  const { value: info, error, retry } = useGame(choice.game);
  const size = Number((info && spelledOut(info, choice.options).pack) ?? JASS_PACK);
  return (
    <Page title={t("referee-title")} wide>
      <ChoiceFields choice={choice} onChange={choose} />
      {Object.keys(choice.options).length > 0 && <RuleDifferences {...choice} />}
      {info ? (
        <HandPicker key={`${choice.game} ${size}`} choice={choice} info={info} size={size} />
      ) : (
        <Waiting error={error} retry={retry} />
      )}
    </Page>
  );
}

function HandPicker({ choice, info, size }: { choice: GameChoice; info: GameInfo; size: number }) {
  const [hands, setHands] = useKept(`hands ${choice.game} ${size}`, NO_HANDS);
  const [trump, setTrump] = useKept("trump", "H");
  const { limits, leastCards, asksTrump, winning } = familyOf(info);
  const pack = packFor(choice.game);

  const ready = hands.cards.filter((cards) => cards.length >= leastCards);
  const named = ready.map((cards) => [t("referee-hand", { number: hands.cards.indexOf(cards) + 1 }), cards]);
  const body = { ...choice, trump, pack, language: language.value, hands: Object.fromEntries(named) };
  const question = JSON.stringify(body);
  const { value, error, retry } = useLoaded(
    async () => (ready.length ? { question, decision: await api<Decision>("POST", "referee", { body }) } : null),
    [question],
  );
  // An answer to other cards must never stand beside these.
  const decision = value?.question === question ? value.decision : undefined;
  const [answer, ...reasons] = decision?.verdict.length ? decision.verdict : [decision?.hands[0]?.worth];
  const suits = SUITS.map((suit) => ({ value: suit, label: suitName(suit, pack) }));

  return (
    <div class="referee">
      <div class="stack">
        {asksTrump && <Segmented label={t("referee-trump")} options={suits} value={trump} onChange={setTrump} />}
        <PackGrid
          size={size}
          pack={pack}
          hands={hands}
          onTap={(card) => setHands((now) => tapped(now, card, limits))}
        />
      </div>
      <div class="stack">
        <div class="referee-verdict" role="status">
          {ready.length === 0 && <p>{t(`referee-intro-${info.family}`)}</p>}
          {answer && <strong>{answer}</strong>}
          {reasons.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </div>
        {Boolean(error) && <Waiting error={error} retry={retry} />}
        <div class="buttons">
          {leastCards < limits.cards && (
            <Button icon="plus" disabled={hands.cards.length >= limits.hands} onClick={() => setHands(withHand)}>
              {t("referee-add")}
            </Button>
          )}
          <Button icon="again" onClick={() => setHands(NO_HANDS)}>
            {t("referee-clear")}
          </Button>
        </div>
        <ol class="stack referee-hands">
          {hands.cards.map((cards, place) => (
            <HandRow
              key={place}
              number={place + 1}
              cards={cards}
              pack={pack}
              appraisal={decision?.hands[ready.indexOf(cards)]}
              winning={winning()}
              open={place === hands.open}
              onOpen={() => setHands({ ...hands, open: place })}
              onRemove={() => setHands(withoutHand(hands, place))}
            />
          ))}
        </ol>
      </div>
    </div>
  );
}
