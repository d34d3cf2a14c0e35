import "./rows.css";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon";

/** A list of places to go or things to do. */
export function Rows({ children }: { children: ComponentChildren }) {
  return <ul class="rows">{children}</ul>;
}

interface RowProps {
  icon: IconName;
  label: string;
  hint?: string;
  href?: string;
  onClick?: () => unknown;
  /** A second control beside the row. */
  children?: ComponentChildren;
}

export function Row({ icon, label, hint, href, onClick, children }: RowProps) {
  const content = (
    <>
      <Icon name={icon} />
      <span class="rows-text">
        {label}
        {hint && <small>{hint}</small>}
      </span>
      {!children && <Icon name="next" />}
    </>
  );
  return (
    <li>
      {href ? (
        <a class="rows-link" href={href}>
          {content}
        </a>
      ) : (
        <button class="rows-link" type="button" onClick={onClick}>
          {content}
        </button>
      )}
      {children}
    </li>
  );
}
