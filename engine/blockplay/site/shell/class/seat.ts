/** A pupil's place in a class: it ties the line to their files, and does what the teacher says. */

import { one } from "../dom.ts";
import type { Python } from "../python.ts";
import type { Store } from "../store.ts";
import { PUPILS } from "../versions.ts";
import { forgetPlace, hold, join, keptPlace, type Place } from "./joining.ts";
import { type FromLaptop, Line, type Listener, type Orders } from "./line.ts";
import { Sharing } from "./sharing.ts";

/** On arriving and on leaving. */
const LONGEST_CATCH_UP_MS = 4000;
/** course/progress/class_note.py reads it. */
const NOTE = "my-work/from-class.json", NOTE_FORMAT = 1;

const { dataset } = document.body;

/** Ends once the pupil's work has come, so that the first screen shows it. */
export async function takeSeat(store: Store): Promise<Seat> {
  const kept = keptPlace(), [place] = await Promise.all([kept ?? join(), store.loaded]);
  const seat = new Seat(store, place, !kept);
  await seat.caughtUp;
  return seat;
}

function callBackTo(address: string | null): void {
  one("#missed").hidden = !address;
  one<HTMLAnchorElement>("#missed a").href = `#${address ?? ""}`;
}

export class Seat implements Listener {
  readonly pupil: string;
  readonly caughtUp: Promise<void>;
  #onCaughtUp = () => {};
  #line: Line;
  #sharing: Sharing;
  #orders?: Orders;
  #python?: Python;
  #channels = new Set<string>();
  #isUnknown = false;
  #isPaused = false;
  #isHandUp = false;
  #isHandNews = false;
  #whyEnded = "";
  #touched = performance.now();

  constructor(private store: Store, place: Place, readonly hasJustJoined: boolean) {
    this.pupil = place.pupil;
    const { kept, mostBytes } = one("#class").dataset, { tooLarge } = one("#refused").dataset;
    const limits = { kept: new RegExp(`^(?:${kept})$`), mostBytes: Number(mostBytes), tooLarge: tooLarge! };
    this.#line = new Line(place.secret, this);
    const send = this.#line.send.bind(this.#line);
    this.#sharing = new Sharing(store, PUPILS + place.pupil, limits, send, () => this.#show());
    this.caughtUp = new Promise((done) => setTimeout(this.#onCaughtUp = done, LONGEST_CATCH_UP_MS));

    one("#hand").onclick = ({ detail: taps }) => taps < 2 && this.#raiseHand(!this.#isHandUp);
    for (const touch of ["pointerdown", "keydown", "wheel"]) {
      addEventListener(touch, () => this.#touched = performance.now(), { capture: true, passive: true });
    }
    addEventListener("hashchange", () => this.onBeat());
    addEventListener("beforeunload", this.#warn);
    addEventListener("storage", () => keptPlace()?.secret !== place.secret && this.#startAgain());
  }

  /** Ends once the laptop has all the work, or seems out of reach. */
  async settled(): Promise<void> {
    const end = performance.now() + LONGEST_CATCH_UP_MS;
    while (this.#sharing.unsent.length && performance.now() < end) {
      await new Promise((go) => setTimeout(go, 100));
    }
  }

  /** With the laptop out of reach, work would be left behind, and nobody else could join. */
  async leave(): Promise<void> {
    await this.settled();
    one("#cannot-leave").hidden = this.#sharing.isReady;
    if (!this.#sharing.isReady) return;
    this.#line.end();
    await this.#sharing.clearAway();
    forgetPlace();
    history.replaceState(null, "", "#");
    this.#startAgain();
  }

  /** A new Python is on none of the last one's channels. */
  serve(python: Python): void {
    for (const channel of this.#channels) this.tell(channel, null);
    this.#python = python;
    python.call("set_line", [this.#sharing.isReady]);
  }

  tell(channel: string, message: unknown): void {
    this.#channels.add(channel);
    this.#line.send({ kind: "tell", channel, message });
  }

  onOpen(): void {
    // First, or the laptop would say that the hand is as it last knew.
    if (this.#isHandUp || this.#isHandNews) this.#raiseHand(this.#isHandUp);
    this.#sharing.hello();
  }

  onMessage(message: FromLaptop): void {
    if (message.kind === "told") return void this.#python?.call("hear", [message.channel, message.message]);
    if (message.kind === "missed") return callBackTo(message.address);
    this.#sharing.take(message);
    if (message.kind === "class") this.#follow(message);
    if (message.kind === "ended") this.#whyEnded = message.reason;
    if (message.kind === "unknown" && !this.#isUnknown) this.#joinAgain();
    if (message.kind === "ready") {
      if (this.#isUnknown) return this.#startAgain();
      [dataset.class, this.#whyEnded] = ["connected", ""];
      one("#cannot-leave").hidden = true;
      this.#python?.call("set_line", [true]);
      this.#onCaughtUp();
      this.onBeat();
    }
    if (message.kind !== "here" && message.kind !== "file") this.#show();
  }

  /** A pause ends with the connection, since nothing else could then end it. */
  onDrop(failures: number): void {
    if (this.#sharing.isReady) this.#python?.call("set_line", [false]);
    this.#sharing.lostTouch();
    callBackTo(null);
    if (failures > 1) [dataset.class, this.#isPaused] = ["away", false];
    this.#show();
  }

  onBeat(): void {
    const idle = Math.round((performance.now() - this.#touched) / 1000);
    this.#line.send({ kind: "here", address: location.hash.slice(1), idle });
  }

  #follow(orders: Orders): void {
    const { call, lesson, key, one_try } = orders, last = this.#orders;
    this.#orders = orders;
    [this.#isPaused, this.#isHandUp, this.#isHandNews] = [orders.is_paused, orders.is_hand_up, false];
    const path = `${PUPILS}${this.pupil}/${NOTE}`,
      note = JSON.stringify({ format: NOTE_FORMAT, key, lesson, one_try });
    if (note !== this.store.text(path)) this.store.saveText(path, note, this);
    // A reload stays where it was, and so does a link to a part.
    const isCalled = last ? call && call.id !== last.call?.id : !location.hash;
    const address = `#${call?.address ?? lesson}`;
    if (isCalled && one("main").firstChild) location.hash = address;
    else if (isCalled) history.replaceState(null, "", address);
  }

  #raiseHand(isUp: boolean): void {
    [this.#isHandUp, this.#isHandNews] = [isUp, true];
    this.#line.send({ kind: "hand", is_up: isUp });
    this.#show();
  }

  /** The old place is tried until there is a new one: the laptop may only be serving another class. */
  async #joinAgain(): Promise<void> {
    [this.#isUnknown, this.#isPaused] = [true, false];
    removeEventListener("beforeunload", this.#warn);
    await join();
    this.#line.end();
    one("#join").addEventListener("close", () => this.#startAgain());
  }

  #startAgain(): void {
    removeEventListener("beforeunload", this.#warn);
    location.reload();
  }

  /** A shared Chromebook would wipe what the laptop has not got, and with no laptop a reload ends the lesson. */
  #warn = (event: Event) => (Number(dataset.unsent) || dataset.class === "away") && event.preventDefault();

  #show(): void {
    const reason = this.#whyEnded || [...this.#sharing.refusals.values()][0];
    one("#refused").hidden = !reason;
    one("#refused .reason").textContent = reason ?? "";
    one("#hand").classList.toggle("is-up", this.#isHandUp);
    hold(one<HTMLDialogElement>("#paused"), () => this.#isPaused);
    dataset.unsent = String(this.#sharing.unsent.length);
  }
}
