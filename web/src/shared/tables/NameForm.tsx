import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../../platform/client/http";
import { playerName } from "../../platform/settings";
import { useKept } from "../../platform/storage/useKept";
import { t, useText } from "../../platform/words";
import { Button, TextField } from "../../ui";

interface Props {
  action: string;
  onSubmit: (name: string) => Promise<unknown>;
  /** The name is somebody else's, so this device's own is neither offered nor replaced. */
  forOther?: boolean;
  children?: ComponentChildren;
}

/** One typed name, and the button that goes on with it. */
export function NameForm({ action, onSubmit, forOther, children }: Props) {
  const [typed, setTyped] = useKept("name", forOther ? "" : playerName.value);
  const [error, setError] = useText();
  const [sending, setSending] = useState(false);

  async function submit(event: Event) {
    event.preventDefault();
    const name = typed.trim();
    if (sending) return;
    if (!name) return setError(() => t("shell-name-missing"));
    setSending(true);
    try {
      await onSubmit(name);
      if (!forOther) playerName.value = name;
    } catch (refusal) {
      setError(() => errorText(refusal));
    }
    setSending(false);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={t(forOther ? "shell-name-other" : "shell-name")}
        autocapitalize="words"
        autocomplete={forOther ? "off" : "given-name"}
        autofocus={!typed && !children}
        enterkeyhint="go"
        value={typed}
        error={error}
        onChange={(value) => {
          setTyped(value);
          setError(undefined);
        }}
      />
      {children}
      <Button type="submit" variant="primary">
        {action}
      </Button>
    </form>
  );
}
