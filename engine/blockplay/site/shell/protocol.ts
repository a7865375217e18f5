/** What passes between the page and its worker. Python's side is in ../kernel. */

import type { Downloads } from "./downloads.ts";
import type { Change, Version } from "./versions.ts";

/** The methods of Python's `Kernel`. */
export interface Calls {
  run(notebook: string, source: string): boolean;
  close(notebook: string): null;
  tell_widget(comm: string, data: unknown): null;
  set_line(isUp: boolean): null;
  hear(channel: string, message: unknown): null;
  who_is_here(isSomeoneElse: boolean): null;
  standing(notebook: string | null): { name: string; finished: string[]; home: string | null };
}

export interface Output {
  form: "text" | "error" | "html" | "widget";
  value: string;
}

export interface CommEvent {
  kind: "comm_open" | "comm_msg" | "comm_close";
  comm: string;
  data: unknown;
  metadata: unknown;
  /** In base 64. */
  buffers: string[];
}

export type PythonEvent =
  & { call: string | null }
  & (
    | CommEvent
    | ({ kind: "output" } & Output)
    | { kind: "done"; result: unknown }
    | { kind: "pupil"; id: string }
    | { kind: "tell"; channel: string; message: unknown }
  );

export type ToWorker =
  | { kind: "start"; downloads: Downloads; folder: string; versions: Version[] }
  | { kind: "call"; id: string; name: keyof Calls; json: string; buffers: Uint8Array[] }
  | { kind: "change"; change: Change }
  /** From downloads.ts to boot.ts. */
  | { kind: "later"; later: Downloads["later"] };

export type FromWorker =
  | { kind: "ready" }
  | { kind: "events"; json: string }
  | { kind: "change"; change: Change }
  | { kind: "dead"; reason: string; isOldBrowser: boolean };
