// Fetches all that Python needs, once for a visit.

export interface Downloads {
  wasm: WebAssembly.Module;
  worker: Blob;
  glue: Blob;
  stdlib: Blob;
  archives: Blob[];
  /** An address: few visits need it at once. */
  networkx: string;
}

const files: Record<string, [url: string, bytes: number]> = JSON.parse(
  document.getElementById("files")!.textContent!,
);
const addressOf = (name: string) => new URL(files[name][0], document.baseURI).href;

/** Rejects if a download fails or is cut short. It may be called again. */
export async function download(onProgress: (fraction: number) => void): Promise<Downloads> {
  const failure = new AbortController();
  let [expected, received] = [0, 0];

  /** Files are gzipped by the build and given a type here, so that nothing depends on the host. */
  async function open(name: string, type = ""): Promise<Response> {
    expected += files[name][1];
    const response = await fetch(addressOf(name), { signal: failure.signal });
    if (!response.ok) throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(Math.min(1, received / expected));
        stream.enqueue(chunk);
      },
    });
    const body = response.body!.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return new Response(body, { headers: { "Content-Type": type } });
  }
  const blob = async (name: string, type?: string) => (await open(name, type)).blob();

  try {
    const [wasm, worker, glue, stdlib, ...archives] = await Promise.all([
      WebAssembly.compileStreaming(open("python", "application/wasm")),
      blob("worker", "text/javascript"),
      blob("glue", "text/javascript"),
      blob("stdlib"),
      ...["libraries", "kit", "lessons"].map((name) => blob(name)),
    ]);
    return { wasm, worker, glue, stdlib, archives, networkx: addressOf("networkx") };
  } catch (error) {
    failure.abort();
    throw error;
  }
}

/** It needs no network, so Stop works when the host has gone. */
export function newWorker(downloads: Downloads): Worker {
  return new Worker(URL.createObjectURL(downloads.worker), { type: "module" });
}
