import type { SeatInfo } from "../../platform/client/wire";
import type { Temper } from "../../table/moments/remarks";

/** By a bot's number, which also gives it its name. */
const BOTS: { portrait: string; temper: Temper }[] = [
  { portrait: "fox", temper: "cheeky" },
  { portrait: "badger", temper: "grumpy" },
  { portrait: "owl", temper: "wise" },
  { portrait: "lynx", temper: "cheeky" },
  { portrait: "beaver", temper: "wise" },
  { portrait: "raven", temper: "grumpy" },
  { portrait: "otter", temper: "cheeky" },
  { portrait: "hare", temper: "timid" },
  { portrait: "ibex", temper: "grumpy" },
  { portrait: "marmot", temper: "timid" },
];

/** A bot that stands in for a person leaves them their portrait, and says nothing. */
export function characterOf({ portrait, bot_number }: SeatInfo): { portrait?: string; temper?: Temper } {
  return (bot_number && BOTS[Math.min(bot_number, BOTS.length) - 1]) || { portrait: portrait ?? undefined };
}
