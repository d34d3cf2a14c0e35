import "./page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { goBack, href } from "../platform/router";
import { t } from "../platform/words";
import { IconButton } from "./Button";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Kartentisch` : "Kartentisch";
  }, [title]);
}

interface PageProps {
  title: string;
  /** The path that the back button leads to; without it, the screen before. */
  back?: string;
  /** Icon buttons at the end of the header. */
  actions?: ComponentChildren;
  /** Buttons that stay at the foot of the screen. */
  footer?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A screen: a felt header with the way back and the title, above a column of content. */
export function Page({ title, back, actions, footer, wide, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  // A new screen starts at its top, for the eye and for a screen reader.
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  const backLink = back === undefined ? { onClick: goBack } : { href: href(back) };
  return (
    <div class={wide ? "page page-wide" : "page"}>
      <header class="page-head felt">
        <div class="page-column">
          <IconButton icon="back" label={t("shell-back")} {...backLink} />
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {actions}
        </div>
      </header>
      <main class="page-column stack">{children}</main>
      {footer && (
        <footer class="page-foot">
          <div class="page-column">{footer}</div>
        </footer>
      )}
    </div>
  );
}
