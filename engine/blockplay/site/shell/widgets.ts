/** Jupyter's own widget manager, with the worker in place of a kernel. */

import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
import type { CommEvent } from "./protocol.ts";
import type { Python } from "./python.ts";

const MODULES: Record<string, object> = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": controls,
};

class Comm implements base.IClassicComm {
  target_name = "jupyter.widget";
  onMessage = (_message: unknown): unknown => null;
  onClose = (_message: unknown): unknown => null;

  constructor(readonly comm_id: string, private python: Python) {}

  send(
    data: unknown,
    callbacks?: base.ICallbacks,
    _?: unknown,
    buffers: (ArrayBuffer | ArrayBufferView)[] = [],
  ) {
    const bytes = buffers.map((each) =>
      ArrayBuffer.isView(each)
        ? new Uint8Array(each.buffer, each.byteOffset, each.byteLength)
        : new Uint8Array(each)
    );
    // A control holds its next change back until it hears that Python is idle.
    const idle = () => callbacks?.iopub?.status?.({ content: { execution_state: "idle" } } as never);
    return this.python.send("tell_widget", [this.comm_id, data], bytes, idle);
  }

  on_msg = (callback: typeof this.onMessage) => this.onMessage = callback;
  on_close = (callback: typeof this.onClose) => this.onClose = callback;
  // Only Python opens and closes widgets.
  open = () => "";
  close = () => "";
}

export class Widgets extends ManagerBase {
  #comms = new Map<string, Comm>();

  constructor(private python: Python) {
    super();
  }

  take({ kind, comm: id, data, metadata, buffers }: CommEvent, call: string): unknown {
    const views = buffers.map((text) =>
      new DataView(Uint8Array.from(atob(text), (c) => c.charCodeAt(0)).buffer)
    );
    const message = { content: { data }, metadata, buffers: views, parent_header: { msg_id: call } };
    const comm = this.#comms.get(id) ?? new Comm(id, this.python);
    if (kind === "comm_msg") return comm.onMessage(message);
    if (kind === "comm_close") return this.#comms.delete(id) && comm.onClose(message);
    this.#comms.set(id, comm);
    return this.handle_comm_open(comm, message as never);
  }

  async show(id: string, place: Element): Promise<void> {
    const { luminoWidget, model } = await this.create_view<base.DOMWidgetView>(await this.get_model(id));
    // Lumino refuses to attach or detach a widget in a part that is not on show.
    place.append(luminoWidget.node);
    luminoWidget.processMessage(Widget.Msg.AfterAttach);
    model.once("comm:close", () => luminoWidget.clearFlag(Widget.Flag.IsAttached));
  }

  /** The kit's widgets share their layout and style, whose views would keep every closed widget alive. */
  override create_view<View extends base.WidgetView>(
    model: base.WidgetModel,
    options?: { parent?: base.WidgetView },
  ) {
    const made = super.create_view<View>(model, options);
    if (model instanceof base.LayoutModel || model instanceof base.StyleModel) {
      options?.parent?.once("remove", async () => {
        (await made).remove();
        model.off("msg:custom"); // Each view listens for these for good, and a layout gets none.
      });
    }
    return made;
  }

  protected loadClass(name: string, module: string) {
    const found = MODULES[module]?.[name as never];
    return found ? Promise.resolve(found) : Promise.reject(new Error(`${module} has no ${name}`));
  }

  protected _create_comm(): never {
    throw new Error("Only Python opens widgets");
  }

  protected _get_comm_info() {
    return Promise.resolve({});
  }
}
