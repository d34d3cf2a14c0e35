import "../ui/tokens.css";
import "../ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { loadTexts } from "../i18n";
import { App, preloadScreen } from "./App";
import { isDark } from "./settings";

const RELOAD_AFTER_MS = 3_000;

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

void loadTexts("shell", "game", "error").then(
  () => render(<App />, document.getElementById("app") as HTMLElement),
  // There are no words yet in which to say that the connection broke.
  () => setTimeout(() => location.reload(), RELOAD_AFTER_MS),
);
preloadScreen();
