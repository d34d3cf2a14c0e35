// @vitest-environment node
import { readFileSync } from "node:fs";
import { parse } from "acorn";
import browserslist from "browserslist";
import { expect, test } from "vitest";
import { gapsInCss, gapsInScripts, lacking, oldestOf } from "./features.js";

const oldest = oldestOf(browserslist());

test.each([
  ["a{height:100dvh}", "css.types.length.viewport_percentage_units_dynamic"],
  ["a{--size:min(5cqi,1em)}", "css.types.length.container_query_length_units"],
  ["a:has(b){color:red}", "css.selectors.has"],
  ["@container (min-width:1px){a{color:red}}", "css.at-rules.container"],
  ["a{color:color-mix(in srgb,red,blue)}", "css.types.color.color-mix"],
  ["a{translate:1px}", "css.properties.translate"],
  ["a{overflow-wrap:anywhere}", "css.properties.overflow-wrap.anywhere"],
  ['a:before{content:"*"/""}', "css.properties.content.alt_text"],
  ["a{appearance:none}", "css.properties.appearance"],
  ["@supports not (height:1dvh){a{inset:1lh}}", "css.types.length.lh"],
])("%s is found", (css, key) => expect([...gapsInCss(css, oldest).keys()]).toEqual([key]));

test.each(["@supports (height:1dvh){a{height:1dvh}}", "a{-webkit-appearance:none;appearance:none}"])(
  "%s passes",
  (css) => expect(gapsInCss(css, oldest).size).toBe(0),
);

test.each([
  ["a.findLast(b)", "javascript.builtins.Array.findLast"],
  ["structuredClone(a)", "api.structuredClone"],
  ["new BroadcastChannel(a)", "api.BroadcastChannel"],
  ["AbortSignal.timeout(1)", "api.AbortSignal.timeout_static"],
  ["a.requestSubmit()", "api.HTMLFormElement.requestSubmit"],
  ["crypto.subtle", "api.Crypto.subtle"],
  ["RegExp(`(?<=a)b`)", "javascript.regular_expressions.lookbehind_assertion"],
])("%s is found", (script, key) => expect([...gapsInScripts([script], oldest).keys()]).toContain(key));

test("the sentence for older browsers is in ES5, and is shown in exactly those below the minimums", () => {
  const script = readFileSync("public/too-old.js", "utf8");
  parse(script, { ecmaVersion: 5 });
  expect(script).toMatch(/"aspectRatio" in.*get signal/s);
  const probes = [
    "css.properties.aspect-ratio",
    "api.EventTarget.addEventListener.options_parameter.options_signal_parameter",
  ];
  const failing = (versions) => probes.flatMap((key) => lacking(key, versions));
  expect(failing(oldest)).toEqual([]);
  for (const [browser, version] of Object.entries(oldest))
    expect(failing({ [browser]: `${version - 1}.9` }), browser).not.toEqual([]);
});

test("the manual gives the minimums", () => {
  const { chrome, edge, firefox, safari, safari_ios, samsunginternet_android } = oldest;
  const row = [safari_ios, safari, chrome, edge, firefox, samsunginternet_android].join(" | ");
  expect(readFileSync("../docs/browsers.md", "utf8")).toContain(`| ${row} |`);
});
