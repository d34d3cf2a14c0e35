/** Finds in CSS and JavaScript the features that one of the given browsers lacks, by MDN's compatibility data. */
import { createRequire } from "node:module";
import { parse } from "acorn";
import { full } from "acorn-walk";
import postcss from "postcss";

// Vitest would take many seconds to turn these 20 MB into a module.
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Browserslist's names and MDN's. */
const BROWSERS = {
  chrome: "chrome",
  edge: "edge",
  firefox: "firefox",
  safari: "safari",
  ios_saf: "safari_ios",
  samsung: "samsunginternet_android",
};
/** The interfaces of the globals that are not named after theirs. */
const INSTANCES = {
  window: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
  history: "History",
  performance: "Performance",
};
/** Missing on plain HTTP in every browser, which MDN's data seldom says. */
const SECURE_ONLY = new RegExp(
  "^api\\.(caches|Notification|Crypto\\.(randomUUID|subtle)|" +
    "Navigator\\.(canShare|clipboard|credentials|locks|mediaDevices|serviceWorker|share|storage|wakeLock))$",
);
/** Where MDN files a unit, if not under its own name. */
const UNITS = [
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^sv/, "viewport_percentage_units_small"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^cq/, "container_query_length_units"],
];

const entry = (key) => key.split(".").reduce((at, name) => (at && Object.hasOwn(at, name) ? at[name] : null), data);
const compare = (one, other) => one.localeCompare(other, "en", { numeric: true });

function keysByName(...roots) {
  const found = new Map();
  const visit = (key) => {
    for (const name of Object.keys(entry(key)).filter((name) => name !== "__compat")) {
      const plain = name.replace(/_static$/, "");
      if (entry(`${key}.${name}`).__compat) found.set(plain, [...(found.get(plain) ?? []), `${key}.${name}`]);
      visit(`${key}.${name}`);
    }
  };
  roots.forEach(visit);
  return found;
}
const METHODS = keysByName("api", "javascript.builtins");
const CSS_FUNCTIONS = keysByName("css.types");

/** The oldest version of each browser in what browserslist gives, under MDN's names. */
export function oldestOf(browsers) {
  const oldest = {};
  for (const [name, versions] of browsers.map((browser) => browser.split(" "))) {
    const [browser, version] = [BROWSERS[name], versions.split("-")[0].replace(/\.0$/, "")];
    if (!browser) throw new Error(`MDN's name for the browser "${name}" is missing in BROWSERS`);
    if (!oldest[browser] || compare(version, oldest[browser]) < 0) oldest[browser] = version;
  }
  return oldest;
}

/** Those of `oldest` that lack a feature. `prefixes` are the ones that it is also written with. */
export function lacking(key, oldest, prefixes = []) {
  if (SECURE_ONLY.test(key)) return ["plain HTTP"];
  const support = entry(key)?.__compat?.support;
  if (!support) return [];
  const has = (browser, version) =>
    [support[browser] ?? []].flat().some(({ version_added: from, version_removed: until, prefix, ...rest }) => {
      if (!from || from === "preview" || rest.flags || rest.alternative_name) return false;
      if (prefix && !prefixes.includes(prefix)) return false;
      return (
        compare(from.replace("≤", "").replace(/\.0$/, ""), version) <= 0 && !(until && compare(until, version) <= 0)
      );
    });
  return Object.entries(oldest).flatMap(([browser, version]) => (has(browser, version) ? [] : `${browser} ${version}`));
}

function collector(oldest) {
  const found = new Map();
  /** A name that could mean several features is a fault only if none of them will do. */
  const use = (keys, prefixes) => {
    const known = [keys].flat().filter((key) => key && entry(key));
    const gaps = known.map((key) => lacking(key, oldest, prefixes));
    if (gaps.length > 0 && gaps.every((gap) => gap.length > 0)) found.set(known[0], gaps[0]);
  };
  return [found, use];
}

/** Maps MDN's key of each feature to the browsers that lack it. What `@supports` guards is left out. */
export function gapsInCss(css, oldest) {
  const [found, use] = collector(oldest);
  const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

  function declaration(node) {
    const { prop, value, parent } = node;
    const property = `css.properties.${prop}`;
    const prefixes = ["-webkit-", "-moz-"].filter((prefix) => parent.some((other) => other.prop === prefix + prop));
    const bare = value.replace(/url\([^)]*\)|"[^"]*"|--[\w-]+|#\w+/g, "");
    use(property, prefixes);
    if (lacking(property, oldest, prefixes).length > 0) return;
    for (const word of matches(bare, /([a-z][a-z-]*)/g)) {
      const before = parent.nodes.slice(0, parent.index(node)).filter((other) => other.prop === prop);
      use(`${property}.${word}`, [...prefixes, ...before.flatMap((other) => other.value.match(/^-\w+-/) ?? [])]);
    }
    for (const name of matches(bare, /([a-z][a-z-]*)\(/g)) use(CSS_FUNCTIONS.get(name));
    for (const unit of matches(bare, /\d([a-z]+)/g))
      use(`css.types.length.${UNITS.find(([start]) => start.test(unit))?.[1] ?? unit}`);
    if (prop === "content" && bare.includes("/")) use(`${property}.alt_text`);
    const isFlex = parent.some((other) => other.prop === "display" && other.value.endsWith("flex"));
    if (isFlex && /^(start|end)$/.test(value)) use(`${property}.flex_context.start_end`);
  }

  function visit(node) {
    if (node.type === "decl") declaration(node);
    if (node.type === "rule") {
      for (const name of matches(node.selector, /:([a-z][a-z-]*)/g)) use(`css.selectors.${name}`);
      if (node.parent.type === "rule") use("css.selectors.nesting");
    }
    if (node.type === "atrule") {
      if (node.name === "supports" && !node.params.startsWith("not")) return;
      use(`css.at-rules.${node.name}`);
      for (const name of matches(node.params, /\((?:min-|max-)?([a-z-]+)/g)) use(`css.at-rules.${node.name}.${name}`);
      if (node.name === "media" && /[<>]/.test(node.params)) use("css.at-rules.media.range_syntax");
    }
    node.each?.((child) => void visit(child));
  }
  visit(postcss.parse(css));
  return found;
}

/** The same for all the scripts of a bundle. It goes by names, since a bundle has no types. */
export function gapsInScripts(scripts, oldest) {
  const [found, use] = collector(oldest);
  const [defined, called] = [new Set(), new Set()];
  const global = (name) => [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`];

  function visit(node) {
    const { type, object, property, callee, key, left } = node;
    if (type === "Identifier" && node.name.length > 2) use(global(node.name));
    if (type === "MemberExpression" && !node.computed && object.type === "Identifier") {
      const [owner, member] = [INSTANCES[object.name] ?? object.name, property.name];
      use([...global(`${owner}.${member}`), `api.${owner}.${member}_static`]);
      if (owner === "Window") use(global(member));
    }
    if (type === "CallExpression" && callee.property && !callee.computed) called.add(callee.property.name);
    if (key) defined.add(key.name);
    if (type === "AssignmentExpression" && left.property) defined.add(left.property.name);
    if (type === "StaticBlock") use("javascript.classes.static.initialization_blocks");
    // Vite hands a pattern that is too new to RegExp as a string, where it fails only when it runs.
    const text = type === "TemplateElement" ? node.value.raw : type === "Literal" ? node.raw : "";
    if (/\(\?<[=!]/.test(text)) use("javascript.regular_expressions.lookbehind_assertion");
  }
  for (const script of scripts) full(parse(script, { ecmaVersion: 2022, sourceType: "module" }), visit);
  for (const name of called) if (!defined.has(name)) use(METHODS.get(name));
  return found;
}
