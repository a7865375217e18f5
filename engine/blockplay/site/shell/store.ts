/** Every pupil's files: in memory for this tab, in IndexedDB for later, and told to the other tabs. */

import { type Change, type Version, Versions } from "./versions.ts";

const NAME = "blockplay", FORMAT = 1, TABLE = "versions";

export class Store extends Versions {
  readonly loaded: Promise<void>;
  #listeners = new Set<(change: Change, writer: unknown) => void>();
  #otherTabs = new BroadcastChannel(NAME);
  #database?: IDBDatabase;
  #unsaved: Change[] = [];

  /** Where the browser refuses to store, the work goes on in memory. */
  constructor(private onSaving: (isRefused: boolean) => void) {
    super();
    // It asks to write, so that a browser that only reads is found out before there is anything to lose.
    this.loaded = this.#transaction((table) => {
      table.put({ id: "" });
      table.delete("");
      table.getAll().onsuccess = ({ target }) => this.add((target as IDBRequest<Version[]>).result);
    }).then(() => {});
    this.#otherTabs.onmessage = ({ data }) => this.loaded.then(() => this.#take(data, null));
  }

  get hasUnsavedWork(): boolean {
    return this.#unsaved.length > 0;
  }

  /** Transactions end in the order in which they began. */
  settled(): Promise<void> {
    return this.save([], this);
  }

  /** Returns the way to stop listening. */
  listen(listener: (change: Change, writer: unknown) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  text(path: string): string | undefined {
    const newest = this.of(path).at(-1);
    return newest && new TextDecoder().decode(newest.bytes);
  }

  saveText(path: string, text: string | undefined, writer: unknown): void {
    this.save([this.changeTo(path, text === undefined ? undefined : new TextEncoder().encode(text))], writer);
  }

  /** All are stored, or none. What could not be stored before is tried again with them. */
  async save(fresh: Change[], writer: unknown): Promise<void> {
    for (const change of fresh) this.#take(change, writer);
    const changes = [...this.#unsaved.splice(0), ...fresh];
    const isStored = await this.#transaction((table) => {
      for (const { replaced, added } of changes) {
        for (const id of replaced) table.delete(id);
        if (added && this.of(added.path).includes(added)) table.put(added);
      }
    });
    if (!isStored) this.#unsaved.push(...changes);
    // Only now, or a tab that is just opening could miss both the message and the version.
    for (const change of fresh) this.#otherTabs.postMessage(change);
  }

  #take(change: Change, writer: unknown): void {
    this.apply(change);
    for (const listener of this.#listeners) listener(change, writer);
  }

  async #transaction(work: (table: IDBObjectStore) => void): Promise<boolean> {
    try {
      const transaction = (this.#database ??= await open()).transaction(TABLE, "readwrite");
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore(TABLE));
        transaction.commit();
      });
    } catch (error) {
      console.warn(error);
      this.#database = undefined; // Safari drops the connection of a tab in the background.
    }
    this.onSaving(!this.#database);
    return Boolean(this.#database);
  }
}

function open(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE, { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
