/** Starts Pyodide on our own files, with `kartentisch.device.host` imported. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import { type Files, fetchParts, importScript } from "./download";
import type { EngineFiles } from "./messages";
import { dropSnapshot, hasRoomForSnapshot, loadSnapshot, saveSnapshot, snapshotName } from "./snapshot";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;
type CreateModule = NonNullable<Options["createPyodideModule"]>;
type FileSystem = Parameters<NonNullable<Options["fsInit"]>>[0];

// An address that is never asked for: `answerFromMemory` stands in for it.
const INDEX = `${location.origin}/in-memory/`;

export async function startPython(engine: EngineFiles, page: string, onBytes: (bytes: number) => void) {
  const name = snapshotName(engine.version, page);
  const [files, loader, glue, snapshot] = await Promise.all([
    fetchParts(engine.parts, page, onBytes),
    importScript<{ loadPyodide: typeof loadPyodide }>(engine.loader, page),
    importScript<{ default: CreateModule }>(engine.glue, page),
    loadSnapshot(name),
  ]);
  const load = (options: Options) =>
    new Promise<PyodideAPI>((resolve, reject) => {
      answerFromMemory(files, reject);
      loader
        .loadPyodide({
          indexURL: INDEX,
          createPyodideModule: glue.default,
          lockFileContents: engine.lockFile,
          env: { PYTHONPATH: "/kartentisch.zip" },
          fsInit: (fileSystem) => install(files, fileSystem).catch(reject),
          ...options,
        })
        .then(resolve, reject);
    });

  async function fromSnapshot(memory: ArrayBuffer) {
    try {
      return await load({ _loadSnapshot: memory, createPyodideModule: withMemory(glue.default, memory.byteLength) });
    } catch (error) {
      console.warn("Python could not start from its snapshot", error);
      await dropSnapshot(name);
    } finally {
      release(memory);
    }
  }

  async function fromScratch() {
    const keeps = await hasRoomForSnapshot();
    const python = await load({ _makeSnapshot: keeps });
    python.runPython("import kartentisch.device.host; kartentisch.device.host.warm_up()");
    const memory = keeps && python.makeMemorySnapshot();
    if (memory) void saveSnapshot(name, memory).then(() => release(memory.buffer));
    return python;
  }

  const python = (snapshot && (await fromSnapshot(snapshot))) || (await fromScratch());
  for (const [path, { buffer }] of files) if (path.endsWith(".wasm")) release(buffer);
  return python;
}

/** Frees a large buffer now, by sending it nowhere. Pyodide goes on referring to it, and a worker seldom collects. */
function release(buffer: ArrayBufferLike): void {
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

/** Pyodide makes no room for a snapshot that is larger than its memory at the start. */
function withMemory(create: CreateModule, bytes: number): CreateModule {
  return async (settings) => {
    const module = await create(settings);
    (module as unknown as { growMemory(bytes: number): void }).growMemory(bytes);
    return module;
  };
}

/** Pyodide fetches two files by name, and only logs it if its WebAssembly does not compile. */
function answerFromMemory(files: Files, onFailure: (error: unknown) => void): void {
  globalThis.fetch = async (url) => new Response(files.get(String(url).slice(INDEX.length)));
  WebAssembly.instantiateStreaming = (_response, imports) => {
    const instance = WebAssembly.instantiate(files.get("pyodide.asm.wasm") as BufferSource, imports);
    instance.catch(onFailure);
    return instance;
  };
}

/** Native modules are linked before Python starts, so that they lie where a snapshot expects them. */
async function install(files: Files, fileSystem: FileSystem): Promise<void> {
  for (const [path, content] of files) {
    if (!path.startsWith("/")) continue;
    const folder = path.replace(/[^/]*$/, "");
    fileSystem.mkdirTree(folder);
    await new Promise<void>((resolve, reject) => {
      const name = path.slice(folder.length);
      fileSystem.createPreloadedFile(folder, name, content as never, true, false, resolve, reject, false, true);
    });
  }
}
