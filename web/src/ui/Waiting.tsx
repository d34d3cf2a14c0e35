import { errorText } from "../platform/client/http";
import { t } from "../platform/words";
import { Button } from "./Button";
import { Notice, Spinner } from "./Notice";

/** Stands in for something that `useLoaded` has not got yet, or could not get. */
export function Waiting({ error, retry }: { error?: unknown; retry: () => void }) {
  if (!error) return <Spinner />;
  return (
    <Notice tone="error">
      <p>{errorText(error)}</p>
      <Button onClick={retry}>{t("shell-retry")}</Button>
    </Notice>
  );
}
