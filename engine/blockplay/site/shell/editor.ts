/** CodeMirror, for Python. Its colours are in page.css. */

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const UNTIL_ANOTHER_KEY = 1e9;

export class Editor {
  #view: EditorView;

  constructor(parent: HTMLElement, text: string, onChange: () => void, onRun: () => void) {
    const run = () => (onRun(), true);
    this.#view = new EditorView({
      parent,
      root: document,
      doc: text,
      extensions: [
        python(),
        syntaxHighlighting(classHighlighter),
        lineNumbers(),
        history(),
        bracketMatching(),
        indentOnInput(),
        indentUnit.of("    "),
        keymap.of([
          { key: "Shift-Enter", run },
          { key: "Mod-Enter", run },
          indentWithTab,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        // Tab indents only after a click or a key, so that tabbing down the page changes no code.
        EditorView.domEventHandlers({
          focus: (_, view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY),
          click: (_, view) => view.setTabFocusMode(false),
        }),
        EditorView.contentAttributes.of({ "aria-label": parent.dataset.label ?? "", tabindex: "0" }),
        // The one phrase of its own that these extensions have. A screen reader says it.
        EditorState.phrases.of({ "Selection deleted": parent.dataset.deleted ?? "" }),
        EditorView.updateListener.of(({ docChanged }) => docChanged && onChange()),
      ],
    });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  set text(insert: string) {
    if (insert !== this.text) this.#view.dispatch({ changes: { from: 0, to: this.text.length, insert } });
  }
}
