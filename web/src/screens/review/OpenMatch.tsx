import "../../shared/hints/coach.css";
import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { errorText, request } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import { navigate, type ScreenProps } from "../../platform/router";
import { t } from "../../platform/words";
import { matchId, recordsOf } from "../../shared/progress/matches";
import { ticketFor } from "../../shared/tables/myTables";
import { Icon, Notice, Page, Waiting } from "../../ui";
import { keepFile, keptFile } from "./files";
import { openMatch, readersSeat } from "./match";
import { Review, type ReviewProps } from "./Review";

export function FromFile({ params }: ScreenProps) {
  const record = params.file ? keptFile(params.file) : null;
  if (record === null) return <Chooser isGone={Boolean(params.file)} />;
  return <Opened key={params.file} load={async () => record} params={params} path="review" back="" />;
}

function Chooser({ isGone }: { isGone: boolean }) {
  const [error, setError] = useState<unknown>();

  async function show(record: string) {
    const seat = readersSeat(await openMatch(record));
    navigate(`review?file=${keepFile(record)}&seat=${seat}`);
  }

  async function open({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    await input.files?.[0]?.text().then(show).catch(setError);
    input.value = "";
  }

  return (
    <Page title={t("shell-review")} back="">
      <p>{t(isGone ? "coach-open-again" : "coach-open-about")}</p>
      <label class="button button-primary coach-file">
        <Icon name="upload" />
        {t("coach-open-file")}
        <input class="sr-only" type="file" onChange={open} />
      </label>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
    </Page>
  );
}

export function FromTable({ params }: ScreenProps) {
  const { table = "", match = "1", part } = params;
  const source = `tables/${table}/record?${new URLSearchParams(part ? { match, part } : { match })}`;
  const kept = matchId(table, match);

  async function load() {
    try {
      return await (await request("GET", source, { token: ticketFor(table)?.token })).text();
    } catch (error) {
      // The table may be gone, or its server out of reach.
      return partOf(await recordsOf(kept).catch(() => []), part) ?? Promise.reject(error);
    }
  }

  return <Opened key={source} load={load} params={params} path={`review/${table}`} back={`t/${table}`} kept={kept} />;
}

/** Without `part`, the last. */
function partOf(parts: string[], part: string | undefined): string | undefined {
  return parts[(Number(part) || parts.length) - 1];
}

export function FromKept({ params }: ScreenProps) {
  const { kept = "", part } = params;
  const loading = useLoaded(() => recordsOf(kept), []);
  const record = loading.value && partOf(loading.value, part);
  if (record) {
    const where = { params, path: `matches/${kept}`, back: "matches", kept, parts: loading.value?.length };
    return <Opened key={part} load={async () => record} {...where} />;
  }
  return (
    <Page title={t("coach-review")} back="matches">
      {loading.value ? <Notice>{t("progress-gone")}</Notice> : <Waiting {...loading} />}
    </Page>
  );
}

function Opened({ load, ...where }: Omit<ReviewProps, "match"> & { load: () => Promise<string> }) {
  const loading = useLoaded(() => load().then(openMatch), []);
  if (loading.value) return <Review match={loading.value} {...where} />;
  return (
    <Page title={t("coach-review")} back={where.back}>
      <Waiting {...loading} />
    </Page>
  );
}
