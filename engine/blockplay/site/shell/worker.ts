/** Python's thread. It takes the page's messages in order, once Python has started. */

import { boot } from "./boot.ts";
import { Mirror } from "./mirror.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

const CLASS_FOLDER = "/class";

const post = (message: FromWorker) => self.postMessage(message);

async function start({ downloads, folder, versions }: ToWorker & { kind: "start" }) {
  const pyodide = await boot(downloads);
  const mirror = new Mirror(pyodide, versions, (change) => post({ kind: "change", change }));
  const postEvents = (json: string) => post({ kind: "events", json });
  const kernel = pyodide.pyimport("blockplay.site.kernel.calls").start(postEvents, folder, CLASS_FOLDER);
  post({ kind: "ready" });
  return { pyodide, mirror, kernel };
}

let started: ReturnType<typeof start>;

self.onmessage = async ({ data: message }: MessageEvent<ToWorker>) => {
  try {
    if (message.kind === "start") started = start(message);
    const { pyodide, mirror, kernel } = await started;
    if (message.kind === "change") mirror.take(message.change);
    if (message.kind === "call") {
      const buffers = pyodide.toPy(message.buffers);
      kernel.answer(message.id, message.name, message.json, buffers);
      buffers.destroy();
    }
  } catch (error) {
    // Python answers its own errors. This is one that it did not survive, such as a full stack.
    post({ kind: "dead", reason: String(error), isOldBrowser: error instanceof WebAssembly.CompileError });
  }
};
