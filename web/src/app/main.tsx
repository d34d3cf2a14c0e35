import "../ui/tokens.css";
import "../ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadTexts } from "../i18n";
import { guardTaps } from "../ui/tapGuard";
import { App, preloadScreen } from "./App";
import { keepKeyring } from "./keyring";
import { isDark } from "./settings";

const RELOAD_AFTER_MS = 3_000;

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

guardTaps();
void Promise.all([loadTexts("shell", "game", "error"), keepKeyring()]).then(
  () => render(<App />, document.getElementById("app") as HTMLElement),
  // There are no words yet in which to say that the connection broke.
  () => setTimeout(() => location.reload(), RELOAD_AFTER_MS),
);
preloadScreen();
