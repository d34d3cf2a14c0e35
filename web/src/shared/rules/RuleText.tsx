import "./rules.css";
import { CardFan } from "../../cards/CardFan";
import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Rulebook, RuleGallery, RuleSection } from "../../platform/client/wire";
import type { Pack } from "../../platform/games";
import { language, packFor } from "../../platform/settings";
import { t } from "../../platform/words";
import { Waiting } from "../../ui";
import type { GameChoice } from "./choice";

/** The rule card, or with `full` all the rules, as the server words them for these options. */
export function RuleText({ game, options, full }: GameChoice & { full: boolean }) {
  const body = { game, options, full, language: language.value, pack: packFor(game) };
  const {
    value: book,
    error,
    retry,
  } = useLoaded(() => api<Rulebook>("POST", "rules", { body }), [JSON.stringify(body)]);
  if (!book) return <Waiting error={error} retry={retry} />;
  const isFull = book.questions.length > 0;
  return (
    <article class={isFull ? "rules" : "rules rules-card"}>
      <div class="rules-title">
        <h2>{book.title}</h2>
        <span>{t(isFull ? "rules-full" : "rules-card")}</span>
      </div>
      {book.other_names && <p class="rules-names">{book.other_names}</p>}
      {book.house_rules.length > 0 && (
        <p class="rules-house">
          <strong>{t("rules-house-rules")}:</strong> {book.house_rules.join(" · ")}
        </p>
      )}
      {book.sections.map((section) => (
        <Section key={section.title} section={section} pack={book.pack} />
      ))}
      {isFull && (
        <section>
          <h3>{t("rules-questions")}</h3>
          <dl>
            {book.questions.map(({ question, answer }) => (
              <div key={question}>
                <dt>{question}</dt>
                <dd>{answer}</dd>
              </div>
            ))}
          </dl>
          <p class="muted">{t("rules-ruling-explained")}</p>
        </section>
      )}
    </article>
  );
}

function Section({ section, pack }: { section: RuleSection; pack: Pack }) {
  return (
    <section>
      <h3>{section.title}</h3>
      <ul>
        {section.lines.map(({ text, ruling }) => (
          <li key={text} class={ruling ? "rules-ruling" : undefined}>
            {ruling && <strong>{t("rules-ruling")}: </strong>}
            {text}
          </li>
        ))}
      </ul>
      {section.galleries.map((gallery) => (
        <Gallery key={gallery.title} gallery={gallery} pack={pack} />
      ))}
    </section>
  );
}

function Gallery({ gallery, pack }: { gallery: RuleGallery; pack: Pack }) {
  const singles = gallery.examples.every(({ cards }) => cards.length === 1);
  return (
    <figure>
      <figcaption>{gallery.title}</figcaption>
      <div class={singles ? "rules-examples" : "rules-examples rules-hands"}>
        {gallery.examples.map(({ cards, label, worth }) => (
          <div key={label}>
            <CardFan cards={cards} pack={pack} label={label} />
            <strong>{worth}</strong>
          </div>
        ))}
      </div>
    </figure>
  );
}
