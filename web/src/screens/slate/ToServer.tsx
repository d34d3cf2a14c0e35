/** A slate goes from the device to a server inside a link, so that the two need not be of one origin. */

import { newSecret } from "../../platform/browser";
import { api, request } from "../../platform/client/http";
import { serverPage } from "../../platform/client/places";
import { useLoaded } from "../../platform/client/useLoaded";
import type { NewSlate, SlateAccess } from "../../platform/client/wire";
import { isGame } from "../../platform/games";
import { navigate, type ScreenProps } from "../../platform/router";
import { stored } from "../../platform/storage/stored";
import { listOf, t } from "../../platform/words";
import { NeedsServer } from "../../shared/places/NeedsServer";
import { attempt, Button, Notice, Page, Spinner, Waiting } from "../../ui";
import { keepToken } from "./keeping/mySlates";

/** The device's slates for which the player has followed the link to a server. */
export const takenToServer = stored<string[]>("slates-taken", []);
/** By the end of a link, which is gzip's checksum. The same token gets the same slate, and so no second copy. */
const tokens = stored<Record<string, string>>("slates-brought", {});

async function packed(slate: Response): Promise<string> {
  const bytes = await new Response(slate.body?.pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const text = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpacked(code: string): Promise<NewSlate> {
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
  const slate: NewSlate = await new Response(
    new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")),
  ).json();
  if (!isGame(slate.heading.game) || !slate.heading.names.every((name) => typeof name === "string"))
    throw new Error("no slate");
  return slate;
}

export function PutOnServer({ id }: { id: string }) {
  const { value: code, error, retry } = useLoaded(async () => packed(await request("GET", `slates/${id}/whole`)), [id]);

  function noteTaken() {
    takenToServer.value = [...new Set([...takenToServer.value, id])];
  }

  if (!code) return <Waiting error={error} retry={retry} />;
  return (
    <NeedsServer path={`bring-slate/${code}`} onGo={noteTaken}>
      {t("slate-to-server")} {serverPage && t("slate-to-server.copy")}
    </NeedsServer>
  );
}

/** It takes a tap, so that opening a link stores nothing. */
export function BringSlate({ params: { code = "" } }: ScreenProps) {
  const { value: slate, error } = useLoaded(() => unpacked(code), [code]);

  async function create() {
    const checksum = code.slice(-16);
    tokens.value = { [checksum]: newSecret(), ...tokens.value };
    const body = { ...slate, token: tokens.value[checksum] };
    const { id, token } = await api<SlateAccess>("POST", "slates", { body, place: "server" });
    keepToken(id, token);
    navigate(`slate/${id}`, { replace: true });
  }

  return (
    <Page title={t("slate-title")} back="">
      {slate ? (
        <>
          <h2>
            {t(`game-name-${slate.heading.game}`)}: {listOf(slate.heading.names)}
          </h2>
          <p>{t("slate-bring.about", { count: slate.deals?.length ?? 0 })}</p>
          <Button variant="primary" icon="upload" onClick={() => attempt(create)}>
            {t("slate-bring")}
          </Button>
        </>
      ) : error ? (
        <Notice tone="error">{t("slate-bring.damaged")}</Notice>
      ) : (
        <Spinner />
      )}
    </Page>
  );
}
