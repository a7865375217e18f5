/** The screens of joining. The laptop makes each one, from the answer to the last. */

import { copyOf, LANGUAGE, one, remembered } from "../dom.ts";

export interface Place {
  pupil: string;
  secret: string;
}

const ASK_AGAIN_MS = 2000, PATIENCE_MS = 10_000;
/** One laptop may serve several classes at one address, and each has a code of its own. */
const KEPT_AS = `class${location.pathname}`;

export function keptPlace(): Place | undefined {
  return JSON.parse(remembered("localStorage", KEPT_AS) || "null") ?? undefined;
}

export function forgetPlace(): void {
  remembered("localStorage", KEPT_AS, "");
}

/** It ends while the last screen, with the pupil's key, is still up. So Python starts as they write that down. */
export function join(): Promise<Place> {
  const dialog = one<HTMLDialogElement>("#join");
  let latest = 0, given: Place | undefined;
  hold(dialog, () => !given);
  return new Promise((joined) => {
    async function ask(answers: URLSearchParams, isQuiet = false): Promise<void> {
      const turn = ++latest;
      dialog.ariaBusy = String(!isQuiet);
      const { screen, place } = await answerTo(answers);
      if (turn !== latest && !place) return;
      dialog.ariaBusy = "false";
      if (!(isQuiet && screen.isEqualNode(dialog.firstChild))) {
        dialog.replaceChildren(screen, one(".languages", dialog));
        // Never a button, or a second Enter would pass the pupil's key by.
        (screen.querySelector<HTMLElement>("select, input:not([type=hidden])") ?? dialog).focus();
      }
      if (place) {
        [given, latest] = [place, NaN];
        remembered("localStorage", KEPT_AS, JSON.stringify(place));
        joined(place);
      } else if (screen.dataset.again) {
        const again = answersIn(screen, { name: "step", value: screen.dataset.again });
        setTimeout(() => turn === latest && ask(again, true), ASK_AGAIN_MS);
      }
    }

    dialog.onsubmit = async (event) => {
      event.preventDefault();
      const answers = answersIn(one("form", dialog), event.submitter as HTMLButtonElement);
      if (!given) {
        if (dialog.ariaBusy !== "true") ask(answers);
      } else if (answers.get("step") === "undo") {
        answers.set("secret", given.secret);
        await answerTo(answers);
        forgetPlace();
        location.reload();
      } else dialog.close();
    };
    ask(new URLSearchParams());
  });
}

/** Shows a dialog, and shows it again if Esc closes it while it is wanted. */
export function hold(dialog: HTMLDialogElement, isWanted: () => boolean): void {
  const follow = () => isWanted() ? dialog.open || dialog.showModal() : dialog.close();
  dialog.onclose = follow;
  follow();
}

function answersIn(form: HTMLElement, button?: { name: string; value: string }): URLSearchParams {
  const answers = new URLSearchParams([...new FormData(form as HTMLFormElement)] as string[][]);
  if (button?.name) answers.set(button.name, button.value);
  return answers;
}

async function answerTo(body: URLSearchParams): Promise<{ screen: HTMLElement; place?: Place }> {
  const failure = copyOf(one("#no-answer"));
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`${location.pathname}/join?language=${LANGUAGE}`, {
      method: "POST",
      body,
      signal,
    });
    if (response.ok) {
      const { screen, place } = await response.json();
      return {
        screen: copyOf(Object.assign(document.createElement("template"), { innerHTML: screen })),
        place,
      };
    }
    one("[role=alert]", failure).textContent = await response.text();
  } catch (error) {
    console.warn(error);
  }
  return { screen: failure };
}
