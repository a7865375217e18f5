/** The connection to the teacher's laptop, which mends itself. Python's side is classroom/pupils_socket.py. */

import { LANGUAGE } from "../dom.ts";

export interface LaptopsFile {
  path: string;
  /** Null once it is deleted. */
  text: string | null;
  mark: string | null;
  time: number;
}

export interface Orders {
  key: string;
  is_paused: boolean;
  is_hand_up: boolean;
  lesson: string;
  call: { id: string; address: string } | null;
  one_try: string[];
}

export type FromLaptop =
  | ({ kind: "class" } & Orders)
  | ({ kind: "file" } & LaptopsFile)
  | { kind: "saved"; id: string; mark: string | null; file: LaptopsFile | null }
  /** The laptop has another version from this device. Whatever is here now is to go in place of that. */
  | { kind: "again"; id: string; mark: string | null }
  | { kind: "refused"; id: string; reason: string }
  | { kind: "ended" | "unknown"; reason: string }
  | { kind: "told"; channel: string; message: unknown }
  /** The pupil's game is going on at this address, and this tab is elsewhere. Null when that is over. */
  | { kind: "missed"; address: string | null }
  | { kind: "ready" | "here" };

/** A new line, or where a run of the last text's lines starts and ends. */
export type Piece = string | [number, number];

export type ToLaptop =
  | { kind: "hello"; marks: Record<string, string | null> }
  | { kind: "change"; id: string; path: string; base?: string | null; pieces?: Piece[] }
  | { kind: "here"; address: string; idle: number }
  | { kind: "hand"; is_up: boolean }
  /** From Python. A null message leaves the channel. */
  | { kind: "tell"; channel: string; message: unknown };

export interface Listener {
  onOpen(): void;
  onMessage(message: FromLaptop): void;
  /** One failure is no news, since the laptop drops a tab to make it look again. */
  onDrop(failures: number): void;
  /** The laptop answers what this sends. */
  onBeat(): void;
}

const BEAT_MS = 5000, LONGEST_WAIT_MS = 3000;

export class Line {
  #socket?: WebSocket;
  #failures = 0;
  #hasHeard = true;
  #beat?: ReturnType<typeof setInterval>;
  #retry?: ReturnType<typeof setTimeout>;

  constructor(private secret: string, private listener: Listener) {
    addEventListener("offline", () => this.#socket && this.#drop());
    this.#connect();
  }

  send(message: ToLaptop): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  end(): void {
    clearInterval(this.#beat);
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #connect(): void {
    const socket = this.#socket = new WebSocket(
      `ws://${location.host}/socket?secret=${this.secret}&language=${LANGUAGE}`,
    );
    socket.onopen = () => this.listener.onOpen();
    socket.onclose = () => this.#drop();
    socket.onmessage = ({ data }) => {
      const message: FromLaptop = JSON.parse(data);
      this.#hasHeard = true;
      if (message.kind === "ready") this.#failures = 0;
      this.listener.onMessage(message);
    };
    // When the Wi-Fi goes or the lid is shut, a socket stays open for minutes, and says nothing.
    this.#hasHeard = true;
    this.#beat = setInterval(() => {
      if (!this.#hasHeard) return this.#drop();
      this.#hasHeard = false;
      this.listener.onBeat();
    }, BEAT_MS);
  }

  /** The wait is uneven, so that a class does not come back all in one moment. */
  #drop(): void {
    this.end();
    const wait = Math.min(200 * 2 ** this.#failures++, LONGEST_WAIT_MS) * (0.5 + Math.random());
    this.#retry = setTimeout(() => this.#connect(), wait);
    this.listener.onDrop(this.#failures);
  }
}
