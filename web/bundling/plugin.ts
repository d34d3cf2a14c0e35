/** Adds to Vite's bundle what makes it an app for a device: the engine, the pictures and the service worker. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build, type Plugin, type Rolldown } from "vite";
import type { EngineFiles } from "../src/platform/device/messages.ts";
import { digest, PYODIDE, packEngine, pyodideInfo } from "./engine.ts";
import { licenceText } from "./licences.ts";
import { drawPictures } from "./pictures.ts";

const MODULE = "virtual:engine";
const RESOLVED = `\0${MODULE}`;
const FROM_PUBLIC = ["manifest.webmanifest", "too-old.js"];

type Emit = (fileName: string, source: string | Uint8Array) => void;

export function deviceApp(): Plugin {
  let engine: EngineFiles | null = null;
  let writes = false;
  return {
    name: "kartentisch-device-app",
    configResolved(config) {
      writes = config.command === "build" && config.build.write;
    },
    async buildStart() {
      if (!writes) return;
      const emit: Emit = (fileName, source) => this.emitFile({ type: "asset", fileName, source });
      engine = await emitEngine(emit);
      for (const [name, picture] of Object.entries(await drawPictures())) emit(name, picture);
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : null),
    load: (id) => (id === RESOLVED ? `export default ${JSON.stringify(engine)}` : null),
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        if (writes) this.emitFile({ type: "asset", fileName: "offline.js", source: await serviceWorker(bundle) });
      },
    },
  };
}

async function emitEngine(emit: Emit): Promise<EngineFiles> {
  function hashed(name: string, extension: string, content: string | Uint8Array): string {
    const url = `assets/engine/${name}-${digest([content])}.${extension}`;
    emit(url, content);
    return url;
  }
  // Named .js, since not every host knows .mjs for a script.
  const script = async (name: string) =>
    hashed(name, "js", (await readFile(join(PYODIDE, `${name}.mjs`), "utf8")).replace(/\/\/# sourceMappingURL=.*/, ""));

  const packed = await packEngine();
  emit("licences.txt", await licenceText(packed.library.licences));
  const parts = Object.entries(packed).map(([name, { content, files }]) => ({
    url: hashed(name, "bin", content),
    bytes: content.length,
    files,
  }));
  const [loader, glue] = [await script("pyodide"), await script("pyodide.asm")];
  const lockFile = JSON.stringify({ info: await pyodideInfo(), packages: {} });
  return { loader, glue, lockFile, parts, version: digest([loader, glue, ...parts.map(({ url }) => url)]) };
}

async function serviceWorker(bundle: Rolldown.OutputBundle): Promise<string> {
  const files = [];
  for (const [url, file] of Object.entries(bundle)) {
    const content = file.type === "chunk" ? file.code : file.source;
    // An asset's name changes with its content.
    if (url !== "preview.png") files.push({ url, revision: url.startsWith("assets/") ? null : digest([content]) });
  }
  for (const url of FROM_PUBLIC) files.push({ url, revision: digest([await readFile(join("public", url))]) });
  const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry)?.fileName;
  const [built] = (await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    define: { FILES: JSON.stringify(files), ENTRY: JSON.stringify(entry), "process.env.NODE_ENV": '"production"' },
    build: { write: false, target: "es2020", lib: { entry: "offline/worker.ts", formats: ["iife"], name: "offline" } },
  })) as [Rolldown.RolldownOutput];
  return built.output[0].code;
}
