export function figureText(figure: number): string {
  return String(figure).replace("-", "−");
}

export function signed(figure: number): string {
  return figure > 0 ? `+${figure}` : figure === 0 ? "±0" : figureText(figure);
}
