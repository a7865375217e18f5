/** What an address shows. A screen that is left keeps its state, so a game is still there on return. */

import type { Boxes, Host } from "./boxes.ts";
import { all, copyOf, one } from "./dom.ts";
import { showIn } from "./outputs.ts";

/** A part that is gone leads to its lesson's first, and any other unknown address leads home. */
export function templateFor(address: string): HTMLElement {
  const templates = all("template[data-address]"), notebook = address.split("/")[0].replace(/\.ipynb$/, "");
  return templates.find(({ dataset }) => dataset.address === address) ??
    templates.find(({ dataset }) => dataset.notebook === notebook) ??
    one("template[data-address='']");
}

export class Screen {
  readonly element: HTMLElement;
  /** "" for the home screen, and null for a screen that is no notebook's. */
  readonly notebook: string | null;
  #isAwake = false;
  #boxes?: Boxes;
  #home = "";

  constructor(template: HTMLElement, private host: Host & { onFailure(error: unknown): void }) {
    this.element = copyOf(template);
    this.notebook = template.dataset.notebook ?? null;
    if (this.element.dataset.code) {
      Promise.all([import("./boxes.ts"), host.store.loaded]).then(([{ Boxes }]) => {
        this.#boxes = new Boxes(this.element, this.notebook!, host);
      }, (error) => host.onFailure(error));
    }
  }

  get isRunningCode(): boolean {
    return this.#boxes?.isRunning ?? false;
  }

  get strayOutput(): HTMLElement {
    return this.#boxes?.lastOutput ?? all(".live", this.element).at(-1) ?? this.element;
  }

  /** Run the cells that make its labs and questions, once for each Python. */
  wake(): void {
    if (this.#isAwake) return;
    this.#isAwake = true;
    const { python } = this.host;
    for (const place of all(".live", this.element)) {
      const { source } = place.dataset, show = showIn(place, python);
      const ran = source
        ? python.call("run", [this.notebook!, source], show)
        : python.call("who_is_here", ["someoneElse" in this.element.dataset], show);
      ran.then(() => place.ariaBusy = "false");
    }
  }

  /** Its widgets have gone, with Python or with their notebook. */
  sleep(): void {
    this.#isAwake = false;
    this.#boxes?.forget();
    for (const place of all(".live", this.element)) {
      place.replaceChildren();
      place.ariaBusy = "true";
    }
  }

  close(): void {
    this.#boxes?.close();
  }

  showProgress(finished: string[], home: string | null): void {
    for (const step of all(".steps a", this.element)) {
      step.classList.toggle("finished", finished.includes(step.getAttribute("href")!.slice(1)));
    }
    if (home === null || home === this.#home) return;
    const links = () => all("a", this.element),
      focused = links().indexOf(document.activeElement as HTMLElement);
    one(".home-now", this.element).innerHTML = this.#home = home;
    this.element.classList.add("known");
    links()[focused]?.focus();
  }
}
