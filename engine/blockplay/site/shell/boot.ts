/** Starts Python in the worker, from what the page has downloaded. */

import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Downloads, Listed } from "./downloads.ts";

const TAR_BLOCK = 512;
/** Pyodide must find its own version here. With no packages, it never asks a host for one. */
const NO_PACKAGES = JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} });

export async function boot(downloads: Downloads): Promise<PyodideAPI> {
  self.addEventListener("message", ({ data }) => downloads.later = data.later ?? downloads.later);
  const archives = Promise.all(downloads.archives.map((archive) => archive.arrayBuffer()));
  const python = await load(downloads);
  python.FS.mkdirTree("/class");
  for (const archive of await archives) unpack(new Uint8Array(archive), python);
  python.pyimport("blockplay.site.on_demand").install("/lib/later.zip", (path: string) => {
    const archive = fetchNow(downloads.later);
    if (archive) keep(path, archive, python);
    return Boolean(archive);
  });
  return python;
}

/** Pyodide takes no compiled module. So it is sent to an empty address, and is handed ours instead. */
async function load({ wasm, modules, glue }: Downloads): Promise<PyodideAPI> {
  const { default: createPyodideModule } = await import(URL.createObjectURL(glue));
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(wasm, imports);
      instance.catch(reject); // Pyodide would only log it, and wait for ever.
      return { module: wasm, instance: await instance };
    };
    const stdLibURL = URL.createObjectURL(modules);
    loadPyodide({ indexURL: "data:,", stdLibURL, createPyodideModule, lockFileContents: NO_PACKAGES })
      .then(resolve, reject);
  });
}

/** Python's tarfile is slower, and would copy each file. */
function unpack(tar: Uint8Array, python: PyodideAPI): void {
  const [decoder, made] = [new TextDecoder(), new Set<string>()];
  for (let at = 0; tar[at];) {
    const field = (start: number, length: number) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0", 1)[0];
    const [path, size] = [`/${field(345, 155)}/${field(0, 100)}`, parseInt(field(124, 12), 8)];
    at += TAR_BLOCK;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!made.has(folder)) python.FS.mkdirTree(folder); // It is slow to find that one is there.
    made.add(folder);
    keep(path, tar.subarray(at, at + size), python);
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

function keep(path: string, content: Uint8Array, { FS }: PyodideAPI): void {
  FS.writeFile(path, content, { canOwn: true } as never);
}

/** An import cannot wait for a promise. */
function fetchNow([address, bytes]: Listed): Uint8Array | undefined {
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
