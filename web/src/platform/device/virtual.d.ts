/** Made by `web/bundling/plugin.ts`. Null in tests and under Vite's development server. */
declare module "virtual:engine" {
  const files: import("./messages").EngineFiles | null;
  export default files;
}
