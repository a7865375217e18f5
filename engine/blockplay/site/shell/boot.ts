// Starts Python in the worker, from what the page has downloaded.
import { loadPyodide, type PyodideAPI } from "pyodide";
import type { Downloads } from "./downloads.ts";

const TAR_BLOCK = 512;

export async function boot(downloads: Downloads): Promise<PyodideAPI> {
  // Pyodide takes no compiled module. So it is sent to fetch nothing, and is handed ours in its place.
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: downloads.wasm,
    instance: await WebAssembly.instantiate(downloads.wasm, imports),
  });
  const archives = Promise.all(downloads.archives.map((archive) => archive.arrayBuffer()));
  const python = await loadPyodide({
    indexURL: "data:,",
    stdLibURL: URL.createObjectURL(downloads.stdlib),
    createPyodideModule: (await import(URL.createObjectURL(downloads.glue))).default,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} } as never,
  });
  python.FS.mkdirTree("/class");
  for (const archive of await archives) unpack(new Uint8Array(archive), python);
  python.pyimport("blockplay.site.on_demand").offer("networkx", () => fetchNow(downloads.networkx));
  return python;
}

/** Python's tarfile would take ten times as long, and would copy each file. */
function unpack(tar: Uint8Array, { FS }: PyodideAPI): void {
  const decoder = new TextDecoder();
  for (let at = 0; tar[at];) {
    const field = (start: number, length: number) =>
      decoder.decode(tar.subarray(at + start, at + start + length)).split("\0")[0];
    const [path, size] = [`/${field(345, 155)}/${field(0, 100)}`, parseInt(field(124, 12), 8)];
    at += TAR_BLOCK;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, tar.subarray(at, at + size), { canOwn: true } as never);
    at += Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}

/** An import cannot wait for a promise. */
function fetchNow(address: string): Uint8Array {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status} ${request.statusText}`);
  return new Uint8Array(request.response);
}
