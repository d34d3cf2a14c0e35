import "./sheet.css";
import { type ComponentChildren, createPortal } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../platform/words";
import { Button, IconButton } from "./Button";
import { hasDialog, showModal } from "./modal";
import { openSheets, stack } from "./sheetStack";
import { Toasts } from "./Toasts";

interface SheetProps {
  title: string;
  /** Without it the sheet cannot be dismissed, and one of its own buttons must end it. */
  onClose?: () => void;
  /** Buttons that stay in sight while the content scrolls. */
  footer?: ComponentChildren;
  wide?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open while it is rendered. It restores the focus when it closes. */
export function Sheet({ title, onClose, footer, wide, class: extra = "", children }: SheetProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const close = useRef(onClose);
  close.current = onClose;

  useLayoutEffect(() => {
    const element = dialog.current as HTMLDialogElement;
    const hide = showModal(element, dismiss);
    const unstack = stack({ id, dialog: element, dismiss });
    return () => {
      hide();
      unstack();
    };
  }, [id]);

  function dismiss() {
    close.current?.();
    return close.current !== undefined;
  }

  // Browsers let a second Escape close a dialog whatever its owner says.
  function closedByBrowser({ currentTarget }: { currentTarget: HTMLDialogElement }) {
    if (currentTarget.isConnected && !dismiss()) currentTarget.showModal();
  }

  // A selection dragged out of a field is not meant to close it.
  function notePress({ target, currentTarget }: PointerEvent) {
    pressedBackdrop.current = target === currentTarget;
  }

  const sheet = (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the keyboard's tap on the backdrop.
    <dialog
      ref={dialog}
      class={`sheet ${wide ? "sheet-wide" : ""} ${extra}`}
      aria-labelledby={id}
      onClose={closedByBrowser}
      onPointerDown={notePress}
      onClick={({ target, currentTarget }) => target === currentTarget && pressedBackdrop.current && onClose?.()}
    >
      <div class="sheet-head">
        <h2 id={id} tabIndex={-1}>
          {title}
        </h2>
        {onClose && <IconButton icon="close" label={t("shell-close")} onClick={onClose} />}
      </div>
      <div id={`${id}-urgent`} class="sheet-urgent" />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll plain text. */}
      <div class="sheet-body stack" tabIndex={0}>
        {children}
      </div>
      {footer && <div class="sheet-foot">{footer}</div>}
      <Toasts sheet={id} />
    </dialog>
  );
  // Without the browser's top layer, it would lie under whatever covers its parent.
  return hasDialog ? sheet : createPortal(sheet, document.body);
}

/** Moves content that must stay visible to the top of the open sheet, if there is one. */
export function Urgent({ children }: { children: ComponentChildren }) {
  const sheet = openSheets.value.at(-1);
  const place = sheet && document.getElementById(`${sheet.id}-urgent`);
  return <>{place ? createPortal(children, place) : children}</>;
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const footer = (
    <>
      <Button onClick={onClose}>{t("shell-cancel")}</Button>
      <Button variant="danger" onClick={onConfirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <p>{children}</p>
    </Sheet>
  );
}
