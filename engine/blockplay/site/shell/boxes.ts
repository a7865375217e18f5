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

  /** Python no longer knows the names that the boxes made. */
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
    const above = boxes.slice(0, boxes.indexOf(pressed));
    for (const box of [...above.filter((each) => each.needsRunning), pressed]) {
      this.#running = box;
      const show = showIn(box.output, python), source = box.textToRun();
      const showErrors: Show = (output) => output.form === "error" ? show(output) : undefined;
      box.hasFailed = !await python.call("run", [this.notebook, source], box === pressed ? show : showErrors);
      box.state = "ran";
    }
    this.#running = undefined;
    pressed.blameAbove(pressed.hasFailed && above.some((each) => each.hasFailed));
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
  hasFailed = false;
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
    button("to-first").onclick = () => this.#startAgain();
    button("to-own").onclick = () => this.#bringBack();
    this.#offerVersions();
  }

  set state(state: "running" | "ran" | "stopped" | "") {
    this.#element.dataset.state = state;
  }

  get needsRunning(): boolean {
    return this.#editor.text !== this.#lastRun;
  }

  blameAbove(isToBlame: boolean): void {
    this.#element.classList.toggle("after-fault", isToBlame);
  }

  textToRun(): string {
    this.blameAbove(false);
    this.output.replaceChildren();
    return this.#lastRun = this.#editor.text;
  }

  /** One that had to be stopped is not run again for the sake of a box below, until it is changed. */
  forget(wasRunning: boolean): void {
    if (wasRunning) {
      [this.state, this.hasFailed] = ["stopped", true];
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

  /** The versions that Start again has put aside, newest first. */
  get #aside(): string[] {
    return JSON.parse(this.host.store.text(this.#asidePath) ?? "[]");
  }

  #startAgain(): void {
    this.#change(this.#first, [this.#editor.text, ...this.#aside]);
  }

  /** What is on show goes to the back, so that each press brings an older version, and none is lost. */
  #bringBack(): void {
    const [newest, ...older] = this.#aside;
    this.#change(newest, [...older, this.#editor.text]);
  }

  #change(text: string, aside: string[]): void {
    const kept = [...new Set(aside)].filter((each) => each !== this.#first && each !== text);
    this.host.store.saveText(this.#asidePath, JSON.stringify(kept), this);
    this.#editor.text = text;
    this.#offerVersions();
    one(".versions :not([hidden])", this.#element).focus();
  }

  #offerVersions(): void {
    one(".to-first", this.#element).hidden = !this.#first || this.#editor.text === this.#first;
    one(".to-own", this.#element).hidden = !this.#aside.length;
  }
}
