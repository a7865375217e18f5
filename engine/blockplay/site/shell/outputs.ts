/** Puts what a cell prints and displays under it. */

import type { Python, Show } from "./python.ts";

export function showIn(place: HTMLElement, python: Python): Show {
  return async ({ form, value }) => {
    if (form === "widget") return (await python.widgets).show(value, place);
    if (form === "html") return place.insertAdjacentHTML("beforeend", `<div>${value}</div>`);
    let text = place.lastElementChild;
    if (text?.className !== form) {
      text = place.appendChild(
        Object.assign(document.createElement("pre"), { className: form, tabIndex: 0 }),
      );
    }
    text.append(value);
    // For the stylesheet, which colours a line that begins with ✓ or ✗.
    if (/^[✓✗]/.test(value)) text.setAttribute("data-mark", value[0]);
  };
}
