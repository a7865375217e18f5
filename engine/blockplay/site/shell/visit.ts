/** A pupil's visit: their Python, the screens that they have opened, and the one on show. */

import type { Seat } from "./class/seat.ts";
import { all, one, remembered } from "./dom.ts";
import type { Downloads } from "./downloads.ts";
import { showIn } from "./outputs.ts";
import { Python } from "./python.ts";
import { Screen, templateFor } from "./screens.ts";
import type { Store } from "./store.ts";
import { PUPILS } from "./versions.ts";

/** A Chromebook has little memory. Older ones start afresh, from what is saved. */
const MOST_OPEN_NOTEBOOKS = 3;
const CALM_MILLISECONDS = 150, EDITOR_AFTER_MILLISECONDS = 1000;

const { body } = document;

export class Visit {
  python: Python;
  #pupil: string;
  #screens = new Map<HTMLElement, Screen>();
  #openNotebooks: string[] = [];
  #shown?: Screen;
  #arrival = "";
  #beforeWho = "";
  #calm?: ReturnType<typeof setTimeout>;

  /** In a class there is a `seat`, and it says who the pupil is. */
  constructor(readonly store: Store, private downloads: Promise<Downloads>, private seat?: Seat) {
    this.#pupil = seat?.pupil ?? remembered("sessionStorage", "pupil") ??
      remembered("localStorage", "pupil") ?? "first";
    this.python = this.#newPython();
    this.store.listen(({ path }) => {
      if (!path.startsWith(PUPILS)) return;
      // A file that is brought in on "My work" outdates every card and list of games.
      if (this.#shown?.notebook === null && path.endsWith("/progress.json")) this.#closeNotebooks(0);
      clearTimeout(this.#calm);
      this.#calm = setTimeout(() => this.#showStanding(), CALM_MILLISECONDS);
    });
    addEventListener("beforeunload", (event) => this.store.hasUnsavedWork && event.preventDefault());
    const isNewTab = !remembered("sessionStorage", "pupil") && !seat?.hasJustJoined;
    remembered("sessionStorage", "pupil", this.#pupil);
    this.store.loaded.then(() => {
      const isReturning = this.store.paths(`${this.folder}/`).length > 0;
      body.classList.toggle("returning", isReturning);
      one("#is-it-you").hidden = !(isReturning && isNewTab);
    });
  }

  get folder(): string {
    return PUPILS + this.#pupil;
  }

  show(address: string): void {
    const template = templateFor(address), isFirst = !this.#shown;
    // Code that still ran would keep every other screen waiting.
    if (this.#shown?.isRunningCode) this.#replacePython();
    if ("notebook" in template.dataset) {
      this.#beforeWho = address;
      if (isFirst) this.#arrival = address;
    }
    this.#shown = this.#screens.get(template) ?? new Screen(template, this);
    this.#screens.set(template, this.#shown);
    one("main").replaceChildren(this.#shown.element);
    if (this.#shown.notebook) this.#keepOpen(this.#shown.notebook);
    document.title = template.dataset.title!;
    if (!isFirst) {
      one("#is-it-you").hidden = true;
      one("main").focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.#wake();
  }

  restart(): void {
    this.#replacePython();
    this.#wake();
  }

  onFailure(error: unknown): void {
    console.warn(error);
    body.dataset.python = "failed";
  }

  #keepOpen(notebook: string): void {
    this.#openNotebooks = [...new Set([notebook, ...this.#openNotebooks])];
    this.#closeNotebooks(MOST_OPEN_NOTEBOOKS);
  }

  #closeNotebooks(howManyStay: number): void {
    for (const old of this.#openNotebooks.splice(howManyStay)) {
      this.python.call("close", [old]);
      for (const screen of this.#screens.values()) if (screen.notebook === old) screen.sleep();
    }
  }

  #wake(): void {
    this.#shown?.wake();
    this.#showStanding();
  }

  async #showStanding(): Promise<void> {
    const screen = this.#shown;
    if (!screen) return;
    const { name, finished, home } = await this.python.call("standing", [screen.notebook]);
    for (const place of all(".pupils-name")) place.textContent = name;
    body.classList.toggle("named", Boolean(name));
    screen.showProgress(finished, home);
  }

  #replacePython(): void {
    this.python.end();
    this.python = this.#newPython();
    for (const screen of this.#screens.values()) screen.sleep();
  }

  #newPython(): Python {
    body.dataset.python = "loading";
    const python = new Python(
      this.downloads,
      this.store,
      this.folder,
      this.seat ? `${this.folder}/` : PUPILS,
      {
        onReady: () => {
          body.dataset.python = "ready";
          // Fetched soon, in case the network has gone by the time that it is wanted.
          setTimeout(() => import("./boxes.ts").catch(console.warn), EDITOR_AFTER_MILLISECONDS);
        },
        onDead: (isOldBrowser) => {
          if (this.#shown?.isRunningCode && body.dataset.python === "ready") this.restart();
          else body.dataset.python = isOldBrowser ? "old" : "failed";
        },
        onStray: (output) => this.#shown && showIn(this.#shown.strayOutput, this.python)(output),
        onPupil: (pupil) => this.seat && pupil !== this.#pupil ? this.seat.leave() : this.#turnTo(pupil),
        onTell: (channel, message) => this.seat?.tell(channel, message),
      },
    );
    this.seat?.serve(python);
    return python;
  }

  /** Another pupil gets a Python of their own, so that nothing of the last one's stays on show. */
  #turnTo(pupil: string): void {
    for (const where of ["sessionStorage", "localStorage"] as const) remembered(where, "pupil", pupil);
    if (pupil !== this.#pupil) {
      this.#pupil = pupil;
      this.#replacePython();
      for (const screen of this.#screens.values()) screen.close();
      this.#screens.clear();
      body.classList.remove("named");
      body.classList.add("returning");
      this.#beforeWho = this.#arrival; // A teacher's link is for everyone. Where the last pupil got to is not.
    }
    location.hash = this.#beforeWho;
  }
}
