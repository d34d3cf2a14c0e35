import { useErrorBoundary } from "preact/hooks";
import { hasServer, isOnDevice } from "../platform/client/places";
import { address, href, matchPath, type Route } from "../platform/router";
import { t } from "../platform/words";
import { NeedsServer } from "../shared/places/NeedsServer";
import { Button, Notice, Page, Toasts } from "../ui";

const routes = Object.values(
  import.meta.glob<Route[]>("../screens/*/routes.ts", { eager: true, import: "routes" }),
).flat();

/** On a slow line, an invitation's screen should not have to wait for the first words to arrive. */
export function preloadScreen(wanted = address.value): void {
  routes.find(({ path }) => matchPath(path, wanted))?.screen.preload?.();
}

/** A static site has only the device's own tables and slates. */
function isElsewhere({ id, table, code }: Record<string, string>): boolean {
  const room = id ?? table ?? code;
  return !hasServer && room !== undefined && !isOnDevice(room);
}

function OnAServer() {
  return (
    <Page title="Kartentisch" back="">
      <NeedsServer path={address.value}>{t("shell-server-link")}</NeedsServer>
    </Page>
  );
}

function Screen() {
  const [fault] = useErrorBoundary((error) => console.error(error));
  if (fault) {
    return (
      <Page title={t("shell-fault-title")}>
        <Notice tone="error">{t("shell-fault")}</Notice>
        <Button onClick={() => location.reload()}>{t("shell-retry")}</Button>
      </Page>
    );
  }
  for (const route of routes) {
    const params = matchPath(route.path, address.value);
    if (params) return isElsewhere(params) ? <OnAServer /> : <route.screen params={params} />;
  }
  return (
    <Page title={t("shell-not-found-title")}>
      <p>{t("shell-not-found")}</p>
      <Button href={href("")}>{t("shell-home")}</Button>
    </Page>
  );
}

export function App() {
  return (
    <>
      <Screen key={address.value.split("?")[0]} />
      <Toasts />
    </>
  );
}
