/** Fetches all that Python needs, once for a visit. */

import { LANGUAGE } from "./dom.ts";

export interface Downloads {
  wasm: WebAssembly.Module;
  worker: Blob;
  glue: Blob;
  /** Still gzipped, which saves the tab 25 MB. */
  archives: ArrayBuffer[];
  /** What few visits need at once. Its address is the host's, until the page holds a copy. */
  later: Listed;
}

type Listed = [address: string, bytes: number];

const LONGEST_SILENCE_MS = 30_000;
const QUIET_AFTER_START_MS = 1000;

const files: Record<string, Listed> = JSON.parse(document.getElementById("files")!.textContent!);
/** English needs no words. */
const ARCHIVES = ["modules.bin", "kit.bin", "lessons.bin", `words-${LANGUAGE}.bin`].filter((name) =>
  files[name]
);

/** The templates of all screens, in the page's language. first.js has asked for them. */
export async function fetchScreens(): Promise<string> {
  const text = ({ body }: Response) =>
    new Response(body!.pipeThrough(new DecompressionStream("gzip"))).text();
  const { screensAsked } = self as unknown as { screensAsked: Promise<Response> };
  try {
    return await text(await screensAsked);
  } catch {
    return text(await fetch(files[`screens-${LANGUAGE}.bin`][0], { cache: "reload" }));
  }
}

/** Rejects if a download fails, stalls or is cut short. It may be called again. */
export function download(onProgress: (fraction: number) => void): Promise<Downloads> {
  // A name has a checksum, so the browser's copy needs no checking, unless it turns out to be bad.
  return downloadAll("force-cache", onProgress).catch((error) => {
    if (error instanceof WebAssembly.CompileError) throw error; // The browser is too old.
    return downloadAll("reload", onProgress);
  });
}

/** It needs no network, so Stop works when the host has gone. */
export function newWorker(downloads: Downloads): Worker {
  const worker = new Worker(URL.createObjectURL(downloads.worker), { type: "module" });
  const fetchTheRest = () => fetchLater(downloads, worker).catch(() => {});
  worker.addEventListener("message", () => setTimeout(fetchTheRest, QUIET_AFTER_START_MS), { once: true });
  return worker;
}

async function downloadAll(cache: RequestCache, onProgress: (fraction: number) => void): Promise<Downloads> {
  const requests = new AbortController();
  const giveUpSoon = () => setTimeout(() => requests.abort(), LONGEST_SILENCE_MS);
  let [expected, received, patience] = [0, 0, giveUpSoon()];

  async function open(name: string): Promise<ReadableStream> {
    const [address, bytes] = files[name];
    let missing = bytes;
    expected += bytes;
    const response = await fetch(address, { cache, signal: requests.signal });
    if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        clearTimeout(patience);
        patience = giveUpSoon();
        received += chunk.length;
        missing -= chunk.length;
        onProgress(Math.min(1, received / expected));
        stream.enqueue(chunk);
      },
      flush() {
        if (missing) throw new Error(`${response.url} should have ${bytes} bytes.`);
      },
    });
    return response.body!.pipeThrough(counter);
  }

  /** Files are gzipped by the build and given their types here, so that nothing depends on the host. */
  async function inflated(name: string, type: string): Promise<Response> {
    const body = (await open(name)).pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } });
  }

  const script = async (name: string) => (await inflated(name, "text/javascript")).blob();
  const archive = async (name: string) => new Response(await open(name)).arrayBuffer();

  try {
    const [wasm, [glue, worker], archives] = await Promise.all([
      WebAssembly.compileStreaming(inflated("python.bin", "application/wasm")),
      Promise.all(["glue.bin", "worker.bin"].map(script)),
      Promise.all(ARCHIVES.map(archive)),
    ]);
    const [address, bytes] = files["later.bin"];
    return { wasm, glue, worker, archives, later: [new URL(address, location.href).href, bytes] };
  } catch (error) {
    requests.abort();
    throw error;
  } finally {
    clearTimeout(patience);
  }
}

/** If this fails, the worker asks the host when it must. */
async function fetchLater(downloads: Downloads, worker: Worker): Promise<void> {
  const [address, bytes] = downloads.later;
  if (address.startsWith("blob:")) return;
  const copy = await (await fetch(address, { cache: "force-cache", priority: "low" })).blob();
  if (copy.size !== bytes) return;
  downloads.later = [URL.createObjectURL(copy), bytes];
  worker.postMessage({ kind: "later", later: downloads.later });
}

/** Few hosts forbid it, so a browser may show its old copy of index.html for days after a new build. */
export async function reloadIfOutdated(): Promise<void> {
  const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (!arrival || arrival.transferSize || arrival.type === "reload") return;
  const response = await fetch(location.href, { cache: "no-cache" });
  const page = await response.text();
  const isAnotherBuild = Object.values(files).some(([name]) => !page.includes(name)) ||
    /data-named="(.*?)"/.exec(page)?.[1] !== document.body.dataset.named;
  if (page.includes('id="files"') && isAnotherBuild) location.reload();
}
