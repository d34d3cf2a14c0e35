/** Packs the engine: Pyodide, the Python libraries, and our own Python. docs/device.md says how it is used. */
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { loadPyodide } from "pyodide";

export const PYODIDE = resolve("node_modules/pyodide");
const SOURCES = resolve("../src");
const PACKER = resolve("bundling/pack.py");
const CACHE = process.env.KARTENTISCH_BUILD_CACHE ?? resolve("../.cache/engine");

/** What `kartentisch.device` needs from PyPI, with all that those need. */
const WHEELS = [
  "annotated-types",
  "attrs",
  "babel",
  "charset-normalizer",
  "fluent-runtime",
  "fluent-syntax",
  "pydantic",
  "pydantic-core",
  "pytz",
  "typing-extensions",
  "typing-inspection",
];
const OURS =
  /^kartentisch\/(__init__\.py|(bots|coach|core|device|games|match|rooms|slate|text)\/.*\.(py|ftl|toml|net))$/;
const NEEDS_NUMBA = /\/(master|kernels)\//;
const PYPI_ADVICE =
  "Kartentisch fetches the Python packages of its offline app from PyPI while it is installed, and that failed. " +
  "Check the connection, or set PIP_INDEX_URL to a mirror that you can reach, and install again.";

/** Files laid end to end and gzipped, so that they come compressed from any host. */
export interface Part {
  content: Buffer;
  files: [path: string, length: number][];
  licences: [name: string, text: string][];
}

type Packed = { files: Record<string, Uint8Array>; licences?: Part["licences"] };

/** The parts change at different rates, and a device fetches only those that did. */
export async function packEngine(): Promise<Record<"runtime" | "library" | "app", Part>> {
  const [wasm, packer, pins, names] = await Promise.all([
    readFile(join(PYODIDE, "pyodide.asm.wasm")),
    readFile(PACKER),
    pinnedWheels(),
    ourFiles(),
  ]);
  const sources = await Promise.all(names.map((name) => readFile(join(SOURCES, name))));
  const [runtime, library, app] = await Promise.all([
    cached("runtime", [wasm], async () => ({ files: { "pyodide.asm.wasm": wasm } })),
    cached("library", [wasm, packer, ...pins], () => packLibrary(pins)),
    cached("app", [wasm, packer, ...names, ...sources], () => packApp(names)),
  ]);
  return { runtime, library, app };
}

export function digest(inputs: (string | Uint8Array)[]): string {
  return inputs
    .reduce((hash, input) => hash.update(input).update("\0"), createHash("sha256"))
    .digest("hex")
    .slice(0, 16);
}

async function cached(name: string, inputs: (string | Uint8Array)[], pack: () => Promise<Packed>): Promise<Part> {
  const file = join(CACHE, `${name}-${digest(inputs)}.json`);
  if (existsSync(file)) {
    const kept = JSON.parse(await readFile(file, "utf8"));
    return { ...kept, content: Buffer.from(kept.content, "base64") };
  }
  const { files, licences = [] } = await pack();
  const content = await promisify(gzip)(Buffer.concat(Object.values(files)), { level: 9 });
  const part: Part = { content, licences, files: Object.entries(files).map(([path, { length }]) => [path, length]) };
  await mkdir(CACHE, { recursive: true });
  for (const old of await readdir(CACHE)) if (old.startsWith(name)) await rm(join(CACHE, old), { force: true });
  const partial = join(CACHE, `partial-${name}-${process.pid}`);
  await writeFile(partial, JSON.stringify({ ...part, content: content.toString("base64") }));
  await rename(partial, file);
  return part;
}

async function pinnedWheels(): Promise<string[]> {
  const pins = (await readFile("../constraints.txt", "utf8")).match(/^[\w.-]+==[\w.]+/gm) ?? [];
  return WHEELS.map((name) => {
    const pin = pins.find((each) =>
      each
        .toLowerCase()
        .replace(/^[^=]+/, withHyphens)
        .startsWith(`${name}==`),
    );
    if (!pin) throw new Error(`constraints.txt has no pin for ${name}`);
    return pin;
  });
}

const withHyphens = (name: string) => name.replace(/[._]/g, "-");

async function ourFiles(): Promise<string[]> {
  const names = (await readdir(SOURCES, { recursive: true })).map((name) => name.replaceAll("\\", "/"));
  return names.filter((name) => OURS.test(name) && !NEEDS_NUMBA.test(name)).sort();
}

export async function pyodideInfo(): Promise<{ abi_version: string; python: string }> {
  return JSON.parse(await readFile(join(PYODIDE, "pyodide-lock.json"), "utf8")).info;
}

async function downloadWheels(pins: string[], folder: string): Promise<void> {
  const info = await pyodideInfo();
  const target = ["--platform", `pyemscripten_${info.abi_version}_wasm32`, "--python-version", info.python];
  const pip = ["-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--retries=1", "--no-deps"];
  const python = process.env.KARTENTISCH_PYTHON ?? "python";
  await promisify(execFile)(python, [...pip, "--only-binary=:all:", ...target, "--dest", folder, ...pins], {
    maxBuffer: 1 << 26,
  }).catch((error) => {
    throw new Error(`${error.message}\n${PYPI_ADVICE}`);
  });
}

let starting: ReturnType<typeof startPacker> | undefined;

async function startPacker() {
  // The columns of each instruction would be a sixth of the bytecode.
  const python = await loadPyodide({
    indexURL: PYODIDE,
    args: ["-X", "no_debug_ranges"],
    env: { PYTHONHASHSEED: "0" },
  });
  python.runPython(await readFile(PACKER, "utf8"));
  return {
    /** Copies files in, since Pyodide cannot mount a folder on every system. */
    async copy(from: string, names: string[], to: string) {
      for (const name of names) {
        python.FS.mkdirTree(`${to}/${name}`.replace(/\/[^/]*$/, ""));
        python.FS.writeFile(`${to}/${name}`, await readFile(join(from, name)));
      }
    },
    call: (name: string, ...given: unknown[]) =>
      python.globals
        .get(name)(...given)
        .toJs({ dict_converter: Object.fromEntries }),
  };
}

function packer() {
  starting ??= startPacker();
  return starting;
}

async function packLibrary(pins: string[]): Promise<Packed> {
  const folder = await mkdtemp(join(tmpdir(), "kartentisch-wheels-"));
  try {
    const [, { copy, call }] = await Promise.all([downloadWheels(pins, folder), packer()]);
    await copy(folder, await readdir(folder), "/wheels");
    await copy(PYODIDE, ["python_stdlib.zip"], "/pyodide");
    return { files: call("library", "/pyodide/python_stdlib.zip", "/wheels"), licences: call("licences", "/wheels") };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function packApp(names: string[]): Promise<Packed> {
  const { copy, call } = await packer();
  await copy(SOURCES, names, "/sources");
  return { files: call("app", "/sources", names) };
}
