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
    if (!path.startsWith(this.#folder)) return;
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
  #putAside = "";

  constructor(place: HTMLElement, private path: string, private host: Host, run: () => void) {
    this.#first = place.textContent;
    place.replaceChildren(this.#element);
    this.output = one(".output", this.#element);
    const text = host.store.text(path) ?? this.#first;
    this.#editor = new Editor(one(".editor", this.#element), text, () => this.#save(), run);
    const button = (name: string) => one(`.${name}`, this.#element);
    button("run").onclick = run;
    button("stop").onclick = () => host.restart();
    button("swap").onclick = () => this.#swap();
    this.#showVersion();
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
    this.#showVersion();
  }

  /** Between the learner's code and the first version, so that a slip of the finger loses nothing. */
  #swap(): void {
    const { text } = this.#editor;
    if (text !== this.#first) this.#putAside = text;
    this.#editor.text = text === this.#first ? this.#putAside : this.#first;
  }

  #showVersion(): void {
    const isFirst = this.#editor.text === this.#first;
    this.#element.dataset.version = !isFirst ? "own" : this.#putAside ? "first-again" : "first";
  }
}
