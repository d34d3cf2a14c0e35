import { api } from "../../../platform/client/http";
import { useLoaded } from "../../../platform/client/useLoaded";
import type { EventState, TableCode } from "../../../platform/client/wire";
import { href } from "../../../platform/router";
import { listOf, t } from "../../../platform/words";
import { organiserToken } from "../../../shared/events/myEvents";
import { tableName } from "../../../shared/events/words";
import { HomeNetwork } from "../../../shared/invitation/HomeNetwork";
import { useInvitation } from "../../../shared/invitation/useInvitation";
import { attempt, Button, ShareLink, Sheet, Waiting } from "../../../ui";
import { openRoom, tablePath } from "../opening";
import { namesAt } from "../words";
import type { SeenTable } from "./TotalsSheet";

export function loadCode(id: string, round: number, number: number): Promise<TableCode> {
  return api("POST", `${tablePath({ id, round, number })}/code`, { token: organiserToken(id) });
}

export function CodeSheet({ state, seen, onClose }: { state: EventState; seen: SeenTable; onClose: () => void }) {
  const [{ id, heading }, { round, number }] = [state, seen];
  const invitation = useInvitation(`events/${id}`).value;
  const { value: link, error, retry } = useLoaded(() => loadCode(id, round, number), [invitation?.url]);
  const { room, seats } = (state.round === round && state.tables[number]) || seen.table;
  const isPlayed = room ? room.kind === "table" : heading.online;
  const here = link && new URL(href(`event-table/${round}/${number}/${link.code}/${id}`), location.href).href;
  const switchOver = () => openRoom({ id, round, number, code: organiserToken(id) }, { online: !isPlayed });
  return (
    <Sheet title={tableName({ ...heading, round, table: number })} onClose={onClose}>
      <p>
        <b>{listOf(namesAt(state, seats))}</b>
      </p>
      {invitation && !invitation.url && <HomeNetwork invitation={invitation} />}
      {link?.qr && <img class="event-qr" src={link.qr} alt={t("events-code.of", { number: number + 1 })} />}
      <p>{t(isPlayed ? "events-code.online" : "events-code.about")}</p>
      {here ? (
        <ShareLink label={t("events-code.link")} url={link.url ?? here} />
      ) : (
        <Waiting error={error} retry={retry} />
      )}
      {!room && (
        <Button variant="quiet" onClick={() => attempt(switchOver)}>
          {t(isPlayed ? "events-code.play-slate" : "events-code.play-online")}
        </Button>
      )}
    </Sheet>
  );
}
