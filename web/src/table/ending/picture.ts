/** Draws a match's result as a picture. */
import { portraitUrl } from "../../ui/Portrait";
import type { Rank } from "./ranking";

export interface Poster {
  title: string;
  subtitle: string;
  ranks: Rank[];
  highlights: string[];
}

const WIDTH = 1080;
const MARGIN = 70;
const [HEAD, ROW, HIGHLIGHT, FOOT] = [250, 124, 54, 150];
const [CREAM, BRASS, INK] = ["#fffaf0", "#eebb4d", "#2a1c05"];
const [SERIF, SANS] = ["Palatino, Georgia, serif", "system-ui, sans-serif"];

export async function draw(canvas: HTMLCanvasElement, { title, subtitle, ranks, highlights }: Poster): Promise<void> {
  const faces = await Promise.all(ranks.map(({ portrait }) => (portrait ? loaded(portrait) : undefined)));
  const height = HEAD + ranks.length * ROW + highlights.length * HIGHLIGHT + FOOT;
  Object.assign(canvas, { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw a picture");

  function write(
    text: string,
    x: number,
    y: number,
    room: number,
    font: string,
    align: CanvasTextAlign,
    colour = CREAM,
  ) {
    Object.assign(pen as object, { font, textAlign: align, textBaseline: "middle", fillStyle: colour });
    pen?.fillText(text, x, y, room);
  }

  const felt = pen.createRadialGradient(WIDTH / 2, height / 3, 0, WIDTH / 2, height / 3, height);
  felt.addColorStop(0, "#237052");
  felt.addColorStop(1, "#0f3325");
  Object.assign(pen, { fillStyle: felt, strokeStyle: "#6d4424", lineWidth: 44 });
  pen.fillRect(0, 0, WIDTH, height);
  pen.strokeRect(0, 0, WIDTH, height);
  const [middle, inner, right] = [WIDTH / 2, WIDTH - 2 * MARGIN, WIDTH - MARGIN - 30];
  write(title, middle, 115, inner, `700 84px ${SERIF}`, "center");
  write(subtitle, middle, 192, inner, `36px ${SANS}`, "center");

  for (const [row, { place, name, score, balance }] of ranks.entries()) {
    const [top, colour, face] = [HEAD + row * ROW, place === 1 ? INK : CREAM, faces[row]];
    const y = top + ROW / 2 - 6;
    pen.fillStyle = place === 1 ? BRASS : "rgba(0, 0, 0, 0.3)";
    pen.fillRect(MARGIN, top, inner, ROW - 12);
    write(String(place), MARGIN + 55, y, 80, `700 60px ${SERIF}`, "center", colour);
    write(name, MARGIN + 225, y, 400, `700 52px ${SANS}`, "left", colour);
    write(score, balance ? right - 160 : right, y, balance ? 110 : 270, `44px ${SANS}`, "right", colour);
    if (balance) write(balance, right, y, 140, `700 52px ${SANS}`, "right", colour);
    if (!face) continue;
    pen.save();
    pen.beginPath();
    pen.arc(MARGIN + 155, y, 46, 0, 2 * Math.PI);
    pen.clip();
    pen.drawImage(face, MARGIN + 109, y - 46, 92, 92);
    pen.restore();
  }
  for (const [row, text] of highlights.entries()) {
    write(text, middle, HEAD + ranks.length * ROW + 36 + row * HIGHLIGHT, inner, `32px ${SANS}`, "center");
  }
  write("Kartentisch", middle, height - 76, inner, `700 44px ${SERIF}`, "center", BRASS);
}

/** Without a signal, the picture does without the face. */
function loaded(portrait: string): Promise<HTMLImageElement | undefined> {
  return new Promise((resolve) => {
    const image = new Image();
    Object.assign(image, {
      onload: () => resolve(image),
      onerror: () => resolve(undefined),
      src: portraitUrl(portrait),
    });
  });
}
