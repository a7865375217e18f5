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
