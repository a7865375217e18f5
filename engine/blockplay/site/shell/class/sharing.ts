/**
 * Keeps a pupil's files alike here and on the laptop. A ledger notes what the laptop has acknowledged, and all
 * else is unsent. So there is no queue to lose, and a file that changed ten times offline goes once.
 */

import type { Store } from "../store.ts";
import type { Change, Version } from "../versions.ts";
import type { FromLaptop, LaptopsFile, Piece, ToLaptop } from "./line.ts";

/** Which of our versions the laptop has, and its own mark for the file. */
interface Agreed {
  ids: string[];
  mark: string | null;
}

interface Sent {
  id: string;
  path: string;
  base?: string | null;
  /** Absent for a deletion. */
  version?: Version;
}

export interface Limits {
  /** The paths that the laptop keeps. */
  kept: RegExp;
  mostBytes: number;
  tooLarge: string;
}

const ANSWERS = "progress.json";
const BETWEEN_CHANGES_MS = 130;
/** How long a path rests: after it was sent; after another tab wrote it, which sends it too; when refused. */
const RESTS_MS = { sent: 2000, anothers: 4000, refused: 20_000 };

export class Sharing {
  /** Why the laptop would not keep a path. */
  readonly refusals = new Map<string, string>();
  #work: string;
  #ledger: string;
  #isReady = false;
  #awaited?: Sent;
  #lastLines: string[] = [];
  #restsUntil = new Map<string, number>();
  #offerAgain = new Set<string>();
  #timer?: ReturnType<typeof setTimeout>;

  constructor(
    private store: Store,
    private folder: string,
    private limits: Limits,
    private send: (message: ToLaptop) => void,
    private onNews: () => void,
  ) {
    [this.#work, this.#ledger] = [`${folder}/my-work/`, `/laptop${folder}/`];
    store.listen(({ path }, writer) => {
      if (writer === this || !path.startsWith(this.#work)) return;
      if (writer === null) this.#rest(path.slice(this.#work.length), RESTS_MS.anothers);
      this.#goOn();
      onNews();
    });
  }

  /** Whether the laptop is there, and has sent all that it had. */
  get isReady(): boolean {
    return this.#isReady;
  }

  /** Answers first, and deletions last, so that a game that is renamed is never missing. */
  get unsent(): Sent[] {
    const rank = ({ path, version }: Sent) => path === ANSWERS ? 0 : version ? 1 : 2;
    const paths = new Set([...this.#under(this.#work), ...this.#under(this.#ledger)]);
    return [...paths].flatMap((path) => this.#unsentOf(path) ?? []).sort((a, b) => rank(a) - rank(b));
  }

  /** Answers only add up, so they are offered each time, in case the laptop was put back from a copy. */
  hello(): void {
    const marks = Object.fromEntries(
      this.#under(this.#ledger).map((path) => [path, this.#agreed(path)!.mark]),
    );
    const answers = this.store.of(this.#work + ANSWERS);
    if (!answers.length) delete marks[ANSWERS];
    this.#offerAgain = new Set(answers.map(({ id }) => id));
    this.send({ kind: "hello", marks });
  }

  take(message: FromLaptop): void {
    if (message.kind === "ready") this.#isReady = true;
    else if (message.kind === "file") this.#takeFile(message);
    else if ("id" in message && message.id === this.#awaited?.id) {
      const sent = this.#awaited;
      this.#awaited = undefined;
      if (message.kind === "saved") this.#settle(sent, message.mark, message.file);
      else if (message.kind === "refused") this.#refuse(sent.path, message.reason);
      else this.store.save([this.#note(sent.path, { ids: [], mark: message.mark })], this);
    } else return;
    this.#goOn();
  }

  lostTouch(): void {
    [this.#isReady, this.#awaited, this.#lastLines] = [false, undefined, []];
  }

  /** The next pupil to sit here finds nothing of this one's, unless it is nowhere else. */
  clearAway(): Promise<void> {
    const paths = [...this.store.paths(this.#ledger), ...this.store.paths(`${this.folder}/`)];
    return this.store.save(this.unsent.length ? [] : paths.map((path) => this.store.changeTo(path)), this);
  }

  #goOn(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#sendNext();
      this.onNews();
    }, BETWEEN_CHANGES_MS);
  }

  #sendNext(): void {
    if (!this.#isReady || this.#awaited) return;
    const { unsent } = this, now = performance.now();
    for (const path of this.refusals.keys()) {
      if (!unsent.some((each) => each.path === path)) this.refusals.delete(path);
    }
    const next = unsent.find(({ path }) => (this.#restsUntil.get(path) ?? 0) <= now);
    if (!next) return unsent.length ? this.#goOn() : undefined;
    const { version, ...change } = next;
    if (version && version.bytes.length > this.limits.mostBytes) {
      this.#refuse(change.path, this.limits.tooLarge);
      return this.#goOn();
    }
    if (change.path !== ANSWERS) this.#rest(change.path, RESTS_MS.sent);
    this.#awaited = next;
    this.send({ kind: "change", ...change, pieces: version && this.#piecesOf(version) });
  }

  /** Lines that the last text had too are not sent again. */
  #piecesOf({ bytes }: Version): Piece[] {
    const last = this.#lastLines, pieces: Piece[] = [];
    const places = new Map(last.map((line, place) => [line, place]));
    for (const line of this.#lastLines = new TextDecoder().decode(bytes).split("\n")) {
      const run = pieces.at(-1), place = places.get(line);
      if (Array.isArray(run) && last[run[1]] === line) run[1]++;
      else pieces.push(place === undefined ? line : [place, place + 1]);
    }
    return pieces;
  }

  #unsentOf(path: string): Sent | undefined {
    const versions = this.store.of(this.#work + path), agreed = this.#agreed(path), base = agreed?.mark;
    if (!versions.length) return agreed && path !== ANSWERS ? { id: `gone-${base}`, path, base } : undefined;
    const version = (path === ANSWERS ? versions : versions.slice(-1))
      .find(({ id }) => !agreed?.ids.includes(id) || this.#offerAgain.has(id));
    return version && { id: version.id, path, base, version };
  }

  /** A change of ours that is still to go wins for now. The laptop adds the two up when it gets there. */
  #takeFile(file: LaptopsFile): void {
    if (this.#unsentOf(file.path) || this.#awaited?.path === file.path) return;
    if (file.mark !== (this.#agreed(file.path)?.mark ?? null)) {
      this.#adopt(file, this.store.of(this.#work + file.path));
    }
  }

  #settle({ path, version }: Sent, mark: string | null, newer: LaptopsFile | null): void {
    const ids = [...this.#agreed(path)?.ids ?? []], present = this.store.of(this.#work + path);
    if (version) {
      ids.push(version.id);
      this.#offerAgain.delete(version.id);
    }
    const known = present.filter(({ id }) => ids.includes(id));
    if (newer) this.#adopt(newer, known);
    else this.store.save([this.#note(path, { ids: known.map(({ id }) => id), mark })], this);
  }

  #refuse(path: string, reason: string): void {
    this.refusals.set(path, reason);
    this.#rest(path, RESTS_MS.refused);
  }

  /** Each tab gives the laptop's file the same id, so that it is taken only once. */
  #adopt({ path, text, mark, time }: LaptopsFile, replaced: Version[]): void {
    const place = this.#work + path, id = `${place} ${mark}`;
    const change: Change = { path: place, replaced: replaced.map(({ id }) => id) };
    if (text !== null) {
      change.added = {
        id,
        path: place,
        bytes: new TextEncoder().encode(text),
        time: Math.min(time, Date.now()),
      };
    }
    this.store.save([change, this.#note(path, { ids: [id], mark })], this);
  }

  #note(path: string, agreed: Agreed): Change {
    const bytes = agreed.mark === null ? undefined : new TextEncoder().encode(JSON.stringify(agreed));
    return this.store.changeTo(this.#ledger + path, bytes);
  }

  #agreed(path: string): Agreed | undefined {
    const text = this.store.text(this.#ledger + path);
    return text ? JSON.parse(text) : undefined;
  }

  #rest(path: string, milliseconds: number): void {
    this.#restsUntil.set(path, performance.now() + milliseconds);
  }

  #under(folder: string): string[] {
    const paths = this.store.paths(folder).map((path) => path.slice(folder.length));
    return paths.filter((path) => this.limits.kept.test(path));
  }
}
