import { useRef } from "preact/hooks";
import { copyField } from "../platform/browser";
import { t } from "../platform/words";
import { Button } from "./Button";
import { toast } from "./Toasts";

/** A link to pass on: shown in full, with buttons to copy it and, where the device can, to send it. */
export function ShareLink({ label, url, text }: { label: string; url: string; text?: string }) {
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    const copied = field.current && (await copyField(field.current));
    toast(() => t(copied ? "shell-copied" : "shell-copy-by-hand"));
  }

  // Closing the device's own share dialog rejects the promise, and is no fault.
  const send = () => navigator.share({ text, url }).catch(() => undefined);

  return (
    <div class="field">
      <input
        ref={field}
        class="input input-link"
        aria-label={label}
        readOnly
        value={url}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="buttons">
        {"share" in navigator && (
          <Button icon="share" onClick={send}>
            {t("shell-send-link")}
          </Button>
        )}
        <Button icon="copy" onClick={copy}>
          {t("shell-copy-link")}
        </Button>
      </div>
    </div>
  );
}
