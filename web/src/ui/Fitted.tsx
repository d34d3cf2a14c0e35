import "./fitted.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "./Icon";
import { containerRef } from "./units";

/** Text is measured at a small size, at which some fonts are relatively wider. */
const MEASURED_PX = 12;
/** The width of "Maximiliane" in a wide font. A longer name is cut or wrapped, since it would get too small to read. */
const LONGEST_NAME_EMS = 7;
const ICON_EMS = 1.1;

let ruler: CanvasRenderingContext2D | null | undefined;

function emsOf(text: string, { fontStyle, fontWeight, fontFamily }: CSSStyleDeclaration): number {
  ruler ??= document.createElement("canvas").getContext("2d");
  if (!ruler) return 0;
  ruler.font = `${fontStyle} ${fontWeight} ${MEASURED_PX}px ${fontFamily}`;
  return ruler.measureText(text).width / MEASURED_PX;
}

interface FittedProps {
  children: string;
  isName?: boolean;
  /** It may break between words, so only the longest of them has to fit. */
  wraps?: boolean;
  icon?: IconName;
}

/** Text that takes its parent's width, and is set smaller where it would be cut or broken. */
export function Fitted({ children: text, isName, wraps, icon }: FittedProps) {
  const line = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const element = line.current as HTMLElement;
    const style = getComputedStyle(element);
    const widest = Math.max(...(wraps ? text.split(" ") : [text]).map((part) => emsOf(part, style)));
    const ems = Math.min(widest, isName ? LONGEST_NAME_EMS : widest) + (icon ? ICON_EMS : 0);
    element.style.setProperty("--ems", String(Math.max(1, ems)));
  }, [text, isName, wraps, icon]);
  return (
    <span ref={containerRef} class="fitted container">
      <span ref={line} data-wraps={wraps || undefined}>
        {icon && <Icon name={icon} />}
        {isName ? <bdi>{text}</bdi> : text}
      </span>
    </span>
  );
}
