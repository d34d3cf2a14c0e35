/** Sends a puzzle's answers, and feeds the table. The position stays as it is, so that the explanation fits it. */
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, errorText } from "../../platform/client/http";
import type { PuzzlePage } from "../../platform/client/wire";
import { useKept } from "../../platform/storage/useKept";
import type { Text } from "../../platform/words";
import { wording } from "../../shared/hints/requests";
import { Feed } from "../../table";
import { attempt } from "../../ui";

/** The route that poses it, and for one of the player's own, its text. */
export interface Source {
  path: string;
  puzzle?: string;
}

interface Question {
  answer?: string[];
  reveal?: boolean;
}

export function ask({ path, puzzle }: Source, body: object = {}): Promise<PuzzlePage> {
  return api("POST", path, { body: { puzzle, ...body } });
}

interface Answering {
  source: Source;
  opening: PuzzlePage;
  names: string[];
  onFirstAnswer: (isRight: boolean) => Promise<void>;
}

export function useAnswering({ source, opening, names, onFirstAnswer }: Answering) {
  const feed = useMemo(() => new Feed(), []);
  const [page, setPage] = useState(opening);
  // A reload brings back the last answer, and gives no new first try.
  const [last, setLast] = useKept<(Question & { wasFirstRight: boolean }) | null>("answer", null);
  // The actions so far of a move that takes several.
  const begun = useRef<string[]>([]);
  const words = wording(opening.view.game, names);

  function startOver() {
    begun.current = [];
    feed.reset(opening.view, opening.offer);
  }

  useEffect(startOver, []);
  useEffect(() => {
    // The puzzle may have been solved meanwhile.
    const show = (reply: PuzzlePage) => setPage((now) => (now.solution && !reply.solution ? now : reply));
    if (last) void attempt(() => ask(source, { answer: last.answer, reveal: last.reveal, ...words }).then(show));
  }, [JSON.stringify(words)]);

  async function send(question: Question): Promise<boolean> {
    const reply = await ask(source, { ...question, ...words });
    if (!reply.verdict && !reply.solution) {
      begun.current = question.answer ?? [];
      feed.reset(reply.view);
      return false;
    }
    const isRight = reply.verdict?.right ?? false;
    if (!last) await attempt(() => onFirstAnswer(isRight));
    setLast({ ...question, wasFirstRight: last?.wasFirstRight ?? isRight });
    setPage(reply);
    startOver();
    return true;
  }

  async function move(action: string): Promise<Text | undefined> {
    try {
      // The coach says what there is to say, so the table has nothing to add.
      return (await send({ answer: [...begun.current, action] })) ? () => "" : undefined;
    } catch (error) {
      startOver();
      return () => errorText(error);
    }
  }

  const reveal = () => attempt(() => send({ reveal: true }));
  return { feed, page, move, reveal, wasFirstRight: last?.wasFirstRight ?? false };
}
