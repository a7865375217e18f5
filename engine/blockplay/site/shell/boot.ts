/** Starts Python in the worker, from what the page has downloaded. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Downloads } from "./downloads.ts";

const TAR_BLOCK = 512;
/** Pyodide must find its own version here. With no packages, it never asks a host for one. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

type Files = PyodideAPI["FS"];

export async function boot(downloads: Downloads): Promise<PyodideAPI> {
  self.addEventListener("message", ({ data }) => downloads.later = data.later ?? downloads.later);
  const python = await load(downloads);
  python.FS.mkdirTree("/class");
  python.pyimport("blockplay.site.on_demand").install("/lib/later.zip", (path: string) => {
    const [address, bytes] = downloads.later;
    // The second try passes by a bad copy in the browser's cache.
    const archive = fetchNow(address, bytes) ?? fetchNow(`${address}?${Date.now()}`, bytes);
    if (archive) keep(path, archive, python.FS);
    return Boolean(archive);
  });
  return python;
}

/** Every read is begun at once, so that the waits overlap. */
function load({ wasm, glue, archives }: Downloads): Promise<PyodideAPI> {
  const emscripten = import(URL.createObjectURL(glue));
  const tars = Promise.all(archives.map(inflate));
  // In two places, Pyodide would miss a failure and wait for ever.
  return new Promise((resolve, reject) => {
    // It takes no compiled module. So it is sent to an empty address, and is handed ours instead.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject);
      return { module: wasm, instance: await instance };
    };
    loadPyodide({
      indexURL: "data:,",
      stdLibURL: "data:,", // It would copy what it fetched. Ours is in an archive.
      env: { PYTHONPATH: "/lib/modules.zip" },
      lockFileContents: NO_PACKAGES,
      createPyodideModule: async (settings) => (await emscripten).default(settings),
      fsInit: (FS) => tars.then((all) => all.forEach((tar) => unpack(new Uint8Array(tar), FS))).catch(reject),
    }).then(resolve, reject);
  });
}

function inflate(archive: ArrayBuffer): Promise<ArrayBuffer> {
  const whole = new ReadableStream({
    start(stream) {
      stream.enqueue(new Uint8Array(archive));
      stream.close();
    },
  });
  return new Response(whole.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Python's tarfile is slower, and would copy each file. */
function unpack(tar: Uint8Array, FS: Files): void {
  const [decoder, made] = [new TextDecoder(), new Set<string>()];
  for (let at = 0; tar[at];) {
    const field = (start: number, length: number) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0", 1)[0];
    const [path, size] = [`/${field(345, 155)}/${field(0, 100)}`, parseInt(field(124, 12), 8)];
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) FS.mkdirTree(folder); // It is slow to find that one is there.
    made.add(folder);
    at += TAR_BLOCK;
    keep(path, tar.subarray(at, at + size), FS);
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

function keep(path: string, content: Uint8Array, FS: Files): void {
  FS.writeFile(path, content, { canOwn: true } as never);
}

/** An import cannot wait for a promise. */
function fetchNow(address: string, bytes: number): Uint8Array | undefined {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.timeout = 60_000;
  try {
    request.send();
  } catch (error) {
    console.warn(error);
  }
  // By its size, since a Wi-Fi's log-in page also answers "OK".
  return request.response?.byteLength === bytes ? new Uint8Array(request.response) : undefined;
}
