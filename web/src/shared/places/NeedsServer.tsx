import type { ComponentChildren } from "preact";
import { serverPage } from "../../platform/client/places";
import { t } from "../../platform/words";
import { Button, Notice } from "../../ui";

/** Says what needs a server, and then leads to `path` on one, or says how to get one. */
export function NeedsServer({ path = "", children }: { path?: string; children: ComponentChildren }) {
  return (
    <Notice>
      <p>{children}</p>
      {serverPage ? (
        <Button icon="people" href={`${serverPage}#/${path}`}>
          {t("shell-server-go", { host: new URL(serverPage).host })}
        </Button>
      ) : (
        <p>{t("shell-server-none")}</p>
      )}
    </Notice>
  );
}
