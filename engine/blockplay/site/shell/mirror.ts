/** In the worker: keeps Python's files and the page's store alike, both ways. */

import type { PyodideAPI } from "pyodide";
import { type Change, PUPILS, type Version, Versions } from "./versions.ts";

/** Past this many in one go, saves wait for Python to pause, or an endless loop of them would bury Stop. */
const MOST_AT_ONCE = 30;

export class Mirror {
  #versions = new Versions();
  #isRestoring = false;
  #written = new Set<string>();
  #waiting = new Set<string>();
  #saves = 0;
  #restore: (path: string, versions: unknown, seconds: number) => void;

  constructor(private pyodide: PyodideAPI, stored: Version[], private tell: (change: Change) => void) {
    this.#restore = pyodide.pyimport("blockplay.site.kernel.stored").restore;
    this.#versions.add(stored);
    for (const path of this.#versions.paths()) this.#bringBack(path);
    // These are called in the middle of Python's work, so an endless loop afterwards loses nothing.
    const hooks = {
      onWriteToFile: (path: string) => this.#written.add(path),
      onCloseFile: (path: string) => this.#written.delete(path) && this.#keep(path),
      onDeletePath: (path: string) => this.#keep(path),
      onMovePath: (from: string, to: string) => [to, from].forEach((path) => this.#keep(path)),
    };
    Object.assign((pyodide.FS as unknown as { trackingDelegate: object }).trackingDelegate, hooks);
  }

  take(change: Change): void {
    this.#versions.apply(change);
    this.#bringBack(change.path);
  }

  #bringBack(path: string): void {
    const versions = this.#versions.of(path);
    const contents = this.pyodide.toPy(versions.map(({ bytes }) => bytes));
    this.#isRestoring = true;
    try {
      this.#restore(path, contents, (versions.at(-1)?.time ?? 0) / 1000);
    } finally {
      this.#isRestoring = false;
      contents.destroy();
    }
  }

  /** Drafts and locks are hidden files, and are of no use later. */
  #keep(given: string): void {
    if (this.#isRestoring) return;
    const { FS, PATH } = this.pyodide;
    const path = PATH.isAbs(given) ? PATH.normalize(given) : PATH.join(FS.cwd(), given);
    if (!path.startsWith(PUPILS) || path.includes("/.")) return;
    if (this.#saves++ === 0) queueMicrotask(() => this.#catchUp());
    if (this.#saves > MOST_AT_ONCE) this.#waiting.add(path);
    else this.#save(path);
  }

  #catchUp(): void {
    for (const path of this.#waiting) this.#save(path);
    this.#waiting.clear();
    this.#saves = 0;
  }

  #save(path: string): void {
    const { FS } = this.pyodide;
    const { object } = FS.analyzePath(path);
    const change = this.#versions.changeTo(
      path,
      object && FS.isFile(object.mode) ? FS.readFile(path) : undefined,
    );
    if (change.added || change.replaced.length) {
      this.#versions.apply(change);
      this.tell(change);
    }
  }
}
