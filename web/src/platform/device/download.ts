/** Gets the engine's files: from the service worker's cache if they are there, or else from the site. */
import type { EngineFiles } from "./messages";

export class NotFetched extends Error {}

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

/** A service worker that waits for its turn has the files too, but answers no request yet. */
async function kept(url: string): Promise<Response | undefined> {
  return globalThis.caches?.match(url).catch(() => undefined);
}

export async function fetchParts(parts: EngineFiles["parts"], page: string, onBytes: (bytes: number) => void) {
  const files: Files = new Map();
  const counter = () =>
    new TransformStream({
      transform(chunk, output) {
        onBytes(chunk.length);
        output.enqueue(chunk);
      },
    });
  async function fetchPart(part: EngineFiles["parts"][number]) {
    const url = new URL(part.url, page).href;
    const { body } = (await kept(url)) ?? (await fetch(url));
    // Whatever else a host may answer with fails gzip's own checks.
    const unpacked = body?.pipeThrough(counter()).pipeThrough(new DecompressionStream("gzip"));
    const content = new Uint8Array(await new Response(unpacked).arrayBuffer());
    let start = 0;
    for (const [path, length] of part.files) {
      files.set(path, content.subarray(start, start + length));
      start += length;
    }
    if (start !== content.length) throw new Error(`${part.url} has another length`);
  }
  await Promise.all(parts.map(fetchPart)).catch(notFetched);
  return files;
}

export function importScript<Module>(url: string, page: string): Promise<Module> {
  return import(/* @vite-ignore */ new URL(url, page).href).catch(notFetched);
}

/** Memory that ran out, or a script that this browser cannot read, is no fault of the connection. */
function notFetched(error: unknown): never {
  throw error instanceof RangeError || error instanceof SyntaxError ? error : new NotFetched(String(error));
}
