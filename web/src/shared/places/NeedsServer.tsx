import type { ComponentChildren } from "preact";
import { hasServer, serverPage } from "../../platform/client/places";
import { t } from "../../platform/words";
import { Button, Notice } from "../../ui";

interface Props {
  path?: string;
  onGo?: () => void;
  children: ComponentChildren;
}

/** Says what needs a server, and then leads to `path` on one, or says how to get one. */
export function NeedsServer({ path = "", onGo, children }: Props) {
  return (
    <Notice>
      <p>{children}</p>
      {serverPage ? (
        <Button icon="people" href={`${serverPage}#/${path}`} onClick={onGo}>
          {hasServer && !path ? t("shell-home") : t("shell-server-go", { host: new URL(serverPage).host })}
        </Button>
      ) : (
        <p>{t("shell-server-none")}</p>
      )}
    </Notice>
  );
}
