import { useRef } from "preact/hooks";
import { isoDay, saveFile } from "../../platform/browser";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Summary } from "../../platform/client/wire";
import { dayText, t } from "../../platform/words";
import { attempt, Button, Sheet, Waiting } from "../../ui";
import { useTable } from "../context";
import { draw } from "./picture";
import { balanceNote, highlightText, ranking } from "./ranking";

interface Props {
  summary: Summary;
  /** When the match was played, in milliseconds. */
  time: number;
  onClose: () => void;
}

/** The picture is made first, since a phone shares only in answer to a tap. */
export function PictureSheet({ summary, time, onClose }: Props) {
  const table = useTable();
  const { game, deal } = table.view;
  const canvas = useRef<HTMLCanvasElement>(null);
  const poster = {
    title: t(`game-name-${game}`),
    subtitle: t("ending-picture.subtitle", { day: dayText(time), count: deal }),
    ranks: ranking(table, summary),
    highlights: [...balanceNote(table, summary), ...summary.highlights.map((each) => highlightText(table, each))],
  };

  async function make(): Promise<File> {
    const drawn = canvas.current as HTMLCanvasElement;
    await draw(drawn, poster);
    const blob = await new Promise<Blob | null>((resolve) => drawn.toBlob(resolve));
    if (!blob) throw new Error("this browser cannot save a picture");
    return new File([blob], `${game}-${isoDay(time)}.png`, { type: blob.type });
  }

  const { value: file, error, retry } = useLoaded(make, [JSON.stringify(poster)]);
  const canShare = file && "canShare" in navigator && navigator.canShare({ files: [file] });
  const footer = file && (
    <>
      <Button variant={canShare ? "secondary" : "primary"} icon="download" onClick={() => saveFile(file.name, file)}>
        {t("ending-picture.save")}
      </Button>
      {canShare && (
        <Button variant="primary" icon="share" onClick={() => attempt(() => share(file))}>
          {t("ending-picture.share")}
        </Button>
      )}
    </>
  );
  const described = poster.ranks.map(({ place, name, score }) => `${place}. ${name}: ${score}`).join("; ");
  return (
    <Sheet title={t("ending-picture")} footer={footer} onClose={onClose}>
      <canvas ref={canvas} class="table-picture" role="img" aria-label={described} />
      {!file && <Waiting error={error} retry={retry} />}
    </Sheet>
  );
}

async function share(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    // The player has closed the phone's own sheet.
    if ((error as Error).name !== "AbortError") throw error;
  }
}
