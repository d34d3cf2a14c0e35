/** Draws the app's icons and the picture for link previews from the one SVG. */
import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

const FELT = "#174a36";
let starting: Promise<void> | undefined;

export async function drawPictures(): Promise<Record<string, Uint8Array>> {
  starting ??= initWasm(readFile("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  await starting;
  const icon = await readFile("src/app/icon.svg", "utf8");
  const png = (svg: string, width: number) =>
    new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();

  /** The icon in the middle of a cloth that fills the picture, for systems that cut their own shape from it. */
  function onFelt(width: number, height: number, share: number) {
    const side = height * share;
    const place = `x="${(width - side) / 2}" y="${(height - side) / 2}" width="${side}" height="${side}"`;
    const cloth = `<rect width="${width}" height="${height}" fill="${FELT}"/>`;
    const inside = icon.replace("<svg", `<svg ${place}`);
    return png(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${cloth}${inside}</svg>`,
      width,
    );
  }

  return {
    "icon-192.png": png(icon, 192),
    "icon-512.png": png(icon, 512),
    "icon-maskable.png": onFelt(512, 512, 0.75),
    "apple-touch-icon.png": onFelt(180, 180, 0.95),
    "preview.png": onFelt(1200, 630, 0.9),
  };
}
