/** The code boxes of "Go deeper": running them, stopping them, and keeping what is typed in them. */

import { all, copyOf, one } from "./dom.ts";
import { Editor } from "./editor.ts";
import { showIn } from "./outputs.ts";
import type { Python, Show } from "./python.ts";
import type { Store } from "./store.ts";

export interface Host {
  readonly store: Store;
  readonly python: Python;
  /** The pupil's work folder. */
  readonly folder: string;
  restart(): void;
}

export class Boxes {
  #boxes = new Map<string, Box>();
  #running?: Box;
  #folder: string;
  readonly close: () => void;
  lastOutput?: HTMLElement;

  constructor(private part: HTMLElement, private notebook: string, private host: Host) {
    this.#folder = `${host.folder}/${part.dataset.code}/`;
    for (const place of all("[data-file]", part)) this.#add(this.#folder + place.dataset.file, place);
    host.store.paths(this.#folder).forEach((path) => this.#follow(path));
    this.close = host.store.listen(({ path }, writer) => writer instanceof Box || this.#follow(path));
  }

  get isRunning(): boolean {
    return Boolean(this.#running);
  }

  /** Python has been replaced, and the new one knows nothing. */
  forget(): void {
    for (const box of this.#boxes.values()) box.forget(box === this.#running);
    this.#running = undefined;
  }

  /** The boxes above run first, quietly, so that no name is missing for want of a press. */
  async #run(pressed: Box): Promise<void> {
    if (this.#running) return;
    const { python } = this.host, boxes = [...this.#boxes.values()];
    pressed.state = "running";
    this.lastOutput = pressed.output;
    for (const box of boxes.slice(0, boxes.indexOf(pressed) + 1)) {
      if (box !== pressed && !box.needsRunning) continue;
      this.#running = box;
      const show = showIn(box.output, python), source = box.textToRun();
      const showErrors: Show = (output) => output.form === "error" ? show(output) : undefined;
      await python.call("run", [this.notebook, source], box === pressed ? show : showErrors);
    }
    this.#running = undefined;
    pressed.state = "ran";
  }

  /** Code that belongs to no box, as after the lesson was changed, gets a box at the foot. */
  #follow(path: string): void {
    if (!path.startsWith(this.#folder) || !path.endsWith(".py")) return;
    if (!this.#boxes.has(path)) {
      this.#add(path, one(".more-code", this.part).appendChild(document.createElement("div")));
    }
    this.#boxes.get(path)?.load();
  }

  #add(path: string, place: HTMLElement): void {
    const box: Box = new Box(place, path, this.host, () => this.#run(box));
    this.#boxes.set(path, box);
  }
}

class Box {
  readonly output: HTMLElement;
  #element = copyOf(one("#box"));
  #editor: Editor;
  #first: string;
  #lastRun?: string;
  #asidePath: string;

  constructor(place: HTMLElement, private path: string, private host: Host, run: () => void) {
    this.#first = place.textContent;
    this.#asidePath = path.replace(/\.py$/, ".aside");
    place.replaceChildren(this.#element);
    this.output = one(".output", this.#element);
    const text = host.store.text(path) ?? this.#first;
    this.#editor = new Editor(one(".editor", this.#element), text, () => this.#save(), run);
    const button = (name: string) => one(`.${name}`, this.#element);
    button("run").onclick = run;
    button("stop").onclick = () => host.restart();
    button("to-first").onclick = () => this.#swapFor(this.#first, button("to-own"));
    button("to-own").onclick = () => this.#swapFor(this.#aside ?? this.#first, button("to-first"));
    this.#offerVersions();
  }

  set state(state: "running" | "ran" | "stopped" | "") {
    this.#element.dataset.state = state;
  }

  get needsRunning(): boolean {
    return this.#editor.text !== this.#lastRun;
  }

  textToRun(): string {
    this.output.replaceChildren();
    return this.#lastRun = this.#editor.text;
  }

  /** One that had to be stopped is not run again for the sake of a box below, until it is changed. */
  forget(wasRunning: boolean): void {
    if (wasRunning) {
      this.state = "stopped";
      one(".run", this.#element).focus(); // Any box's Stop will do, so this one may be out of sight.
    } else if (this.#element.dataset.state !== "stopped") {
      this.state = "";
      this.#lastRun = undefined;
    }
  }

  load(): void {
    this.#editor.text = this.#stored;
  }

  get #stored(): string {
    return this.host.store.text(this.path)?.replace(/\r\n?/g, "\n") ?? this.#first;
  }

  #save(): void {
    const { text } = this.#editor;
    if (text !== this.#stored) {
      this.host.store.saveText(this.path, text === this.#first ? undefined : text, this);
    }
    this.#offerVersions();
  }

  get #aside(): string | undefined {
    return this.host.store.text(this.#asidePath);
  }

  /** The learner's own text is put aside, so that a slip of the finger loses nothing. */
  #swapFor(text: string, wayBack: HTMLElement): void {
    const own = this.#editor.text;
    if (own !== this.#first) this.host.store.saveText(this.#asidePath, own, this);
    this.#editor.text = text;
    wayBack.focus();
  }

  #offerVersions(): void {
    const { text } = this.#editor;
    one(".to-first", this.#element).hidden = text === this.#first;
    one(".to-own", this.#element).hidden = !this.#aside || this.#aside === text;
  }
}
