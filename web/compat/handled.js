/** The features that the bundle uses although one of our browsers lacks them, and why no harm comes of it. */
const LOOKS = "only looks plainer without it";
const ASKED = "is used only where it exists";
const ENGINE = "is used only where the engine runs, which needs a newer browser";
const UNPACKS = "reads a link that the same browser made with the engine";

export const HANDLED = {
  "api.CompressionStream": ENGINE,
  "api.DecompressionStream": UNPACKS,
  "api.Document.exitFullscreen": ASKED,
  "api.Document.fullscreenElement": ASKED,
  "api.Document.fullscreenEnabled": ASKED,
  "api.Document.moveBefore": `Preact: ${ASKED}`,
  "api.Element.requestFullscreen": ASKED,
  "api.HTMLDialogElement.showModal": "ui/modal.ts stands in",
  "api.Navigator.canShare": ASKED,
  "api.Navigator.clipboard": "platform/browser.ts falls back on execCommand",
  "api.Navigator.serviceWorker": ASKED,
  "api.Navigator.share": ASKED,
  "api.Navigator.storage": ASKED,
  "api.Navigator.wakeLock": ASKED,
  "api.ReadableStream.pipeThrough": UNPACKS,
  "api.Window.visualViewport": ASKED,
  "css.properties.-webkit-tap-highlight-color": LOOKS,
  "css.properties.accent-color": LOOKS,
  "css.properties.break-after.avoid": LOOKS,
  "css.properties.color-scheme": LOOKS,
  "css.properties.cursor.default": LOOKS,
  "css.properties.cursor.not-allowed": LOOKS,
  "css.properties.cursor.pointer": LOOKS,
  "css.properties.cursor.progress": LOOKS,
  "css.properties.forced-color-adjust": LOOKS,
  "css.properties.image-rendering.pixelated": LOOKS,
  "css.properties.overscroll-behavior": "the page behind a sheet may scroll along",
  "css.properties.scrollbar-color": LOOKS,
  "css.properties.scrollbar-width": LOOKS,
  "css.selectors.backdrop": "ui/sheet.css draws one",
  "css.selectors.focus-visible": "the browser draws its own ring",
  "javascript.builtins.Object.hasOwn": "app/polyfills.ts",
  "javascript.builtins.Symbol.dispose": "Signals only names a property after it",
  "javascript.builtins.Temporal.PlainDate.toZonedDateTime": "Fluent calls it only on a Temporal value",
};
