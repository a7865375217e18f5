/** One pupil's Python, as the page sees it. It lasts until it is ended; then the page makes another. */

import { type Downloads, newWorker } from "./downloads.ts";
import type { Calls, FromWorker, Output, PythonEvent, ToWorker } from "./protocol.ts";
import type { Store } from "./store.ts";
import type { Widgets } from "./widgets.ts";

export interface Listeners {
  onReady(): void;
  onDead(isOldBrowser: boolean): void;
  onPupil(id: string): void;
  /** For the teacher's laptop. */
  onTell(channel: string, message: unknown): void;
  /** What no cell has asked for, such as an error in a button's callback. */
  onStray: Show;
}

export type Show = (output: Output) => void | Promise<void>;

export class Python {
  readonly widgets: Promise<Widgets>;
  #worker: Promise<Worker>;
  #isEnded = false;
  #calls = new Map<string, { done(result: unknown): void; show?: Show }>();
  #lastCall = 0;
  #inbox = Promise.resolve();
  #stopListening = () => {};

  /** It is given only the files whose paths start with `inSight`. */
  constructor(
    downloads: Promise<Downloads>,
    private store: Store,
    folder: string,
    inSight: string,
    private tell: Listeners,
  ) {
    // Afterwards, while the worker starts: until then this thread is busy passing the downloads on.
    this.widgets = downloads.then(() => import("./widgets.ts")).then(({ Widgets }) => new Widgets(this));
    this.#worker = Promise.all([downloads, store.loaded]).then(([downloads]) => {
      const worker = newWorker(downloads);
      worker.onmessage = ({ data }) => this.#receive(data);
      worker.onerror = ({ message }) => this.#die(message, true);
      worker.postMessage(
        { kind: "start", downloads, folder, versions: store.all(inSight) } satisfies ToWorker,
      );
      this.#stopListening = store.listen((change, writer) => {
        if (writer !== this && change.path.startsWith(inSight)) this.#post({ kind: "change", change });
      });
      return worker;
    });
    Promise.all([this.widgets, this.#worker])
      .catch((error) => this.#die(error, error instanceof WebAssembly.CompileError));
    this.#countCalls();
  }

  /** If Python is ended first, the answer never comes. */
  call<Name extends keyof Calls>(name: Name, args: Parameters<Calls[Name]>, show?: Show) {
    return new Promise<ReturnType<Calls[Name]>>((done) => this.send(name, args, [], done, show));
  }

  /** Returns the call's id. `done` is called in its turn, before Python's next event is looked at. */
  send(
    name: keyof Calls,
    args: unknown[],
    buffers: Uint8Array[],
    done: (result: never) => void,
    show?: Show,
  ) {
    const id = String(++this.#lastCall);
    this.#calls.set(id, { done, show });
    this.#countCalls();
    this.#post({ kind: "call", id, name, json: JSON.stringify(args), buffers });
    return id;
  }

  /** The only way to stop an endless loop, since a page over plain http cannot interrupt its worker. */
  end(): void {
    this.#isEnded = true;
    this.#worker.then((worker) => {
      worker.terminate();
      this.#stopListening();
    }, () => {});
  }

  #post(message: ToWorker): void {
    this.#worker.then((worker) => worker.postMessage(message), () => {});
  }

  #receive(message: FromWorker): void {
    if (message.kind === "change") this.store.save([message.change], this);
    else if (message.kind === "dead") this.#die(message.reason, message.isOldBrowser);
    else if (message.kind === "ready") this.#inTurn(() => this.tell.onReady());
    else {for (const event of JSON.parse(message.json)) {
        this.#inTurn((widgets) => this.#handle(event, widgets));
      }}
  }

  /** A widget is built asynchronously, and the next event may be about it. */
  #inTurn(step: (widgets: Widgets) => unknown): void {
    this.#inbox = this.#inbox.then(async () => {
      if (!this.#isEnded) await step(await this.widgets);
    }).catch(reportError);
  }

  #handle(event: PythonEvent, widgets: Widgets): unknown {
    const id = event.call ?? "", call = this.#calls.get(id);
    switch (event.kind) {
      case "output":
        return (call?.show ?? this.tell.onStray)(event);
      case "pupil":
        return this.tell.onPupil(event.id);
      case "tell":
        return this.tell.onTell(event.channel, event.message);
      case "done":
        this.#calls.delete(id);
        call?.done(event.result);
        return this.#countCalls();
      default:
        return widgets.take(event, id);
    }
  }

  #die(reason: unknown, isOldBrowser: boolean): void {
    if (this.#isEnded) return;
    console.warn(reason);
    this.end();
    this.tell.onDead(isOldBrowser);
  }

  /** Browser tests wait on this. */
  #countCalls(): void {
    if (!this.#isEnded) document.body.dataset.calls = String(this.#calls.size);
  }
}
