export interface Point {
  x: number;
  y: number;
}

export interface Rect extends Point {
  width: number;
  height: number;
}

/** A card's height, in card widths. */
export const CARD_HEIGHT = 1.5;
/** The smallest touch target, in pixels. */
export const FINGER = 44;

export function middleOf({ x, y, width, height }: Rect): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function rectAround({ x, y }: Point, width: number, height: number): Rect {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function rectStyle({ x, y, width, height }: Rect) {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** How many places the `index`th of `count` things in a row is from the row's middle. */
export function offCentre(index: number, count: number): number {
  return index - (count - 1) / 2;
}

export function range(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}
