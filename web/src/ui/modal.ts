/** Opens a modal <dialog>, with a polyfill for browsers before Safari 15.4 and Firefox 98. */

export const hasDialog = "showModal" in document.createElement("dialog");

const FOCUSABLE = 'a[href], :is(button, input, select, textarea):not(:disabled), summary, [tabindex="0"]';
/** Topmost last. */
const emulated: HTMLElement[] = [];

/** Returns the function that closes it. */
export function showModal(dialog: HTMLDialogElement, onEscape: () => void): () => void {
  if (!hasDialog) return emulate(dialog, onEscape);
  dialog.showModal();
  return () => dialog.close();
}

function emulate(dialog: HTMLElement, onEscape: () => void): () => void {
  const opener = document.activeElement as HTMLElement | null;
  const attributes = { open: "", role: "dialog", "aria-modal": "true", "data-emulated": "" };
  for (const [name, value] of Object.entries(attributes)) dialog.setAttribute(name, value);
  emulated.push(dialog);
  hideWhatIsCovered();
  dialog.style.zIndex = String(Math.max(...emulated.map((each) => Number(getComputedStyle(each).zIndex))) + 1);
  (dialog.querySelector<HTMLElement>("[autofocus]") ?? dialog.querySelector("h2"))?.focus();

  function onKey(event: KeyboardEvent) {
    if (emulated.at(-1) !== dialog) return;
    if (event.key === "Escape") onEscape();
    if (event.key !== "Tab") return;
    const stops = [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter((stop) => stop.offsetParent);
    if (event.shiftKey) stops.reverse();
    const way = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
    const focused = document.activeElement as Element;
    if (dialog.contains(focused) && stops.some((stop) => focused.compareDocumentPosition(stop) & way)) return;
    event.preventDefault();
    stops[0]?.focus();
  }
  addEventListener("keydown", onKey);

  return () => {
    removeEventListener("keydown", onKey);
    emulated.splice(emulated.indexOf(dialog), 1);
    hideWhatIsCovered();
    opener?.focus({ preventScroll: true });
  };
}

function hideWhatIsCovered(): void {
  const topmost = emulated.at(-1);
  for (const layer of [document.getElementById("app"), ...emulated]) {
    if (topmost && layer !== topmost) layer?.setAttribute("aria-hidden", "true");
    else layer?.removeAttribute("aria-hidden");
  }
}
