/** Fails if the bundle, with its dependencies, uses what a browser of our browserslist lacks. */
import browserslist from "browserslist";
import { build } from "vite";
import { gapsInCss, gapsInScripts, oldestOf } from "./features.js";
import { HANDLED } from "./handled.js";

const oldest = oldestOf(browserslist());
const { output } = await build({ logLevel: "error", build: { write: false } });
const styles = output.filter(({ fileName }) => fileName.endsWith(".css")).map(({ source }) => source);
const scripts = output.flatMap(({ code }) => code ?? []);
const gaps = new Map([...gapsInCss(styles.join("\n"), oldest), ...gapsInScripts(scripts, oldest)]);

const faults = [
  ...[...gaps].flatMap(([key, browsers]) => (key in HANDLED ? [] : `${key} is missing in ${browsers.join(", ")}`)),
  ...Object.keys(HANDLED).flatMap((key) => (gaps.has(key) ? [] : `${key} is in compat/handled.js, but is not used`)),
];
if (faults.length > 0) {
  console.error(`${faults.join("\n")}\nSee docs/browsers.md for what to do.`);
  process.exit(1);
}
