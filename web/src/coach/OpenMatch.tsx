import "./coach.css";
import type { TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { useLoaded } from "../api/hooks";
import { errorText, request } from "../api/http";
import type { ScreenProps } from "../app/router";
import { t } from "../i18n";
import { ticketFor } from "../room/myTables";
import { Icon, Notice, Page, Waiting } from "../ui";
import { type OpenedMatch, openMatch } from "./match";
import { Review } from "./Review";

export function FromFile({ params }: ScreenProps) {
  const [match, setMatch] = useState<OpenedMatch>();
  const [error, setError] = useState<unknown>();

  async function open({ currentTarget: input }: TargetedEvent<HTMLInputElement>) {
    const file = input.files?.[0];
    if (file) await file.text().then(openMatch).then(setMatch, setError);
    input.value = "";
  }

  if (match) return <Review match={match} params={params} path="review" back="" />;
  return (
    <Page title={t("shell-review")} back="">
      <p>{t("coach-open-about")}</p>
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
  const { table = "", match = "1", part = "1" } = params;
  const loading = useLoaded(async () => {
    const path = `tables/${table}/record?${new URLSearchParams({ match, part })}`;
    return openMatch(await (await request("GET", path, { token: ticketFor(table)?.token })).text());
  }, [table, match, part]);
  const back = `t/${table}`;
  if (loading.value) return <Review match={loading.value} params={params} path={`review/${table}`} back={back} />;
  return (
    <Page title={t("coach-review")} back={back}>
      <Waiting {...loading} />
    </Page>
  );
}
