/** The page's way in. */

import { one, remembered } from "./dom.ts";
import { explainWords } from "./meanings.ts";
import { Visit } from "./visit.ts";

const { dataset } = document.body;

one("#theme").onclick = () => {
  dataset.jpThemeLight = String(dataset.jpThemeLight === "false");
  remembered("localStorage", "light", dataset.jpThemeLight);
};
explainWords();

if (dataset.python !== "old") {
  const visit = new Visit();
  const follow = () => visit.show(location.hash.slice(1));
  addEventListener("hashchange", follow);
  follow();
}

// Chromium builds a whole document for an SVG icon at each change of address, and is slow to free them.
const icon = one<HTMLLinkElement>("link[rel=icon]"), drawing = new Image();
drawing.onload = () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  canvas.getContext("2d")?.drawImage(drawing, 0, 0, canvas.width, canvas.height);
  icon.href = canvas.toDataURL();
};
drawing.src = icon.href;
