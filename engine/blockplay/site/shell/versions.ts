/**
 * Files as the browser keeps them. A save replaces only the versions that its writer has seen, so of two
 * tabs that save at once, neither erases the other's. Python merges what is left.
 */

/** Each pupil has a work folder in here. */
export const PUPILS = "/pupils/";

export interface Version {
  id: string;
  path: string;
  bytes: Uint8Array;
  /** In milliseconds since 1970. */
  time: number;
}

export interface Change {
  path: string;
  replaced: string[];
  /** Absent when the file is deleted. */
  added?: Version;
}

export class Versions {
  #byPath = new Map<string, Version[]>();

  add(versions: Version[]): void {
    for (const added of versions) this.apply({ path: added.path, replaced: [], added });
  }

  /** Oldest first. */
  of(path: string): Version[] {
    return this.#byPath.get(path) ?? [];
  }

  paths(under = ""): string[] {
    return [...this.#byPath.keys()].filter((path) => path.startsWith(under)).sort();
  }

  all(under: string): Version[] {
    return this.paths(under).flatMap((path) => this.of(path));
  }

  /** The change that saves a file, or deletes it. */
  changeTo(path: string, bytes?: Uint8Array): Change {
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const replaced = this.of(path).map((version) => version.id);
    return { path, replaced, added: bytes && { id, path, bytes, time: Date.now() } };
  }

  /** Twice is the same as once. */
  apply({ path, replaced, added }: Change): void {
    const kept = this.of(path).filter(({ id }) => !replaced.includes(id) && id !== added?.id);
    if (added) kept.push(added);
    kept.sort((one, other) => one.time - other.time || (one.id < other.id ? -1 : 1));
    if (kept.length) this.#byPath.set(path, kept);
    else this.#byPath.delete(path);
  }
}
