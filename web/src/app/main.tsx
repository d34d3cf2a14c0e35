import "./polyfills";
import "../ui/tokens.css";
import "../ui/base.css";
// Before the screens, whose style sheets override these.
import "../ui";
import { effect } from "@preact/signals";
import { render } from "preact";
import { hasDevice, hasServer } from "../platform/client/places";
import { startEngine } from "../platform/device/engine";
import { startOffline } from "../platform/device/offline";
import { isDark } from "../platform/settings";
import { loadTexts } from "../platform/words";
import { guardTaps } from "../ui/tapGuard";
import { followScreenHeight } from "../ui/units";
import { App, preloadScreen } from "./App";
import { listDeviceRooms } from "./deviceRooms";
import { keepKeyring } from "./keyring";

const RELOAD_AFTER_MS = 3_000;

effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});

// It is gone if public/too-old.js has put its sentence there.
const root = document.getElementById("app");
if (root) {
  if (hasDevice.peek()) startEngine();
  followScreenHeight();
  guardTaps();
  void Promise.all([loadTexts("shell", "game", "error", "home", "series"), hasServer && keepKeyring()]).then(
    () => {
      render(<App />, root);
      // The page has nothing else to do while the engine starts.
      if (hasDevice.peek()) setTimeout(() => preloadScreen("t/any"));
    },
    // There are no words yet in which to say that the connection broke.
    () => setTimeout(() => location.reload(), RELOAD_AFTER_MS),
  );
  preloadScreen();
  listDeviceRooms();
  void startOffline();
}
