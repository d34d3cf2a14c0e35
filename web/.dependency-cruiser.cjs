/** The layers of src/, from top to bottom. A layer imports only those below it. */
const LAYERS = ["app", "screens", "shared", "table", "slate", "ui|cards", "platform"];
const FAMILY = "thirtyone|zuger";

// dependency-cruiser cannot use TypeScript 7, so swc parses for it, and has to be told where to expect JSX.
const swc = require("@swc/core");
const { parseFileSync } = swc;
swc.parseFileSync = (file, options) => parseFileSync(file, { ...options, tsx: file.endsWith(".tsx") });

const rules = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: "upward-import",
    from: { path: `^src/(${layer})/` },
    to: { path: `^src/(${LAYERS.slice(0, above + 1).join("|")})/` },
  })),
  { name: "outside-the-layers", from: {}, to: { path: "^src/", pathNot: `^src/(${LAYERS.join("|")})/` } },
  {
    name: "screen-imports-screen",
    from: { path: "^src/screens/([^/]+)/" },
    to: { path: "^src/screens/", pathNot: "^src/screens/$1/" },
  },
  {
    name: "family-imported-directly",
    from: { pathNot: `/(${FAMILY})/|/families\\.ts$` },
    to: { path: `/(${FAMILY})/` },
  },
  {
    name: "family-imports-family",
    from: { path: `/(${FAMILY})/` },
    to: { path: `/(${FAMILY})/`, pathNot: "/$1/" },
  },
  { name: "cycle", from: {}, to: { circular: true } },
  { name: "unresolved", from: {}, to: { couldNotResolve: true, path: "^\\." } },
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  options: {
    parser: "swc",
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\?url$" },
    enhancedResolveOptions: { extensions: [".ts", ".tsx"] },
  },
};
