import { api, errorText } from "../../platform/client/http";
import type { Found } from "../../platform/client/wire";
import { navigate } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { t, useText } from "../../platform/words";
import { Button, TextField } from "../../ui";

export function JoinByCode() {
  const [typed, setTyped] = useKept("code", "");
  const [error, setError] = useText();

  async function join(event: Event) {
    event.preventDefault();
    const code = typed.replace(/\D/g, "");
    if (!code) return setError(() => t("shell-code-missing"));
    try {
      const { kind, id } = await api<Found>("GET", `codes/${code}`);
      navigate(`${kind === "table" ? "t" : kind}/${id}`);
    } catch (refusal) {
      setError(() => errorText(refusal));
    }
  }

  return (
    <form class="home-code" onSubmit={join}>
      <TextField
        label={t("shell-code")}
        hideLabel
        inputMode="numeric"
        placeholder="1234 5678"
        enterkeyhint="go"
        maxLength={20}
        value={typed}
        error={error}
        onChange={(value) => {
          setTyped(value);
          setError(undefined);
        }}
      />
      <Button type="submit">{t("shell-code-join")}</Button>
    </form>
  );
}
