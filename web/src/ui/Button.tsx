import "./button.css";
import type { ButtonHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import { Icon, type IconName } from "./Icon";

interface ButtonProps extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick" | "class" | "icon"> {
  /** `felt` is for dark cloth, wood or slate; `quiet` takes the colour of the text around it. */
  variant?: "primary" | "secondary" | "quiet" | "danger" | "felt";
  icon?: IconName;
  wide?: boolean;
  /** Makes it a link. */
  href?: string;
  class?: string;
  /** While a returned promise is pending, further taps are ignored. */
  onClick?: (event: MouseEvent) => unknown;
}

export function Button({ variant = "secondary", icon, wide, href, onClick, children, ...rest }: ButtonProps) {
  const [busy, setBusy] = useState(false);
  const classes = ["button", `button-${variant}`, wide && "button-wide", rest.class].filter(Boolean).join(" ");
  const content = (
    <>
      {icon && <Icon name={icon} />}
      {children}
    </>
  );

  function press(event: MouseEvent) {
    if (busy) return;
    const result = onClick?.(event);
    if (!(result instanceof Promise)) return;
    setBusy(true);
    void result.finally(() => setBusy(false));
  }

  if (href !== undefined) {
    return (
      <a class={classes} href={href} aria-label={rest["aria-label"]} title={rest.title} onClick={press}>
        {content}
      </a>
    );
  }
  return (
    <button type="button" {...rest} class={classes} aria-busy={busy || undefined} onClick={press}>
      {content}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return (
    <Button variant="quiet" {...rest} class={`button-icon ${rest.class ?? ""}`} aria-label={label} title={label} />
  );
}
