/** The page's way in. */

import type { Seat } from "./class/seat.ts";
import { one, remembered } from "./dom.ts";
import { download, fetchScreens, reloadIfOutdated } from "./downloads.ts";
import { offerLanguages } from "./language.ts";
import { explainWords } from "./meanings.ts";
import { Store } from "./store.ts";
import { Visit } from "./visit.ts";

/** The share of the progress bar that downloading takes. The rest is Python's start. */
const DOWNLOADING = 0.85;

const { dataset } = document.body;

one("#theme").onclick = () => {
  dataset.jpThemeLight = String(dataset.jpThemeLight === "false");
  remembered("localStorage", "light", dataset.jpThemeLight);
};
explainWords();

if (dataset.python !== "old") {
  begin().catch((error) => {
    console.warn(error);
    dataset.python = "failed";
  });
}

/** In a class, Python is fetched while the pupil joins. */
async function begin(): Promise<void> {
  const store = new Store((isRefused) => one("#not-saving").hidden = !isRefused);
  let seat: Seat | undefined = undefined;
  offerLanguages(() => Promise.all([store.settled(), seat?.settled()]));
  reloadIfOutdated().catch(() => {}); // With the host gone, the old copy is the best there is.
  document.body.insertAdjacentHTML("beforeend", await fetchScreens());
  const downloads = download((share) =>
    one<HTMLProgressElement>("#loading progress").value = share * DOWNLOADING
  );
  downloads.catch(() => {}); // The visit tells of that.
  const isInClass = Boolean(document.getElementById("class"));
  seat = isInClass ? await (await import("./class/seat.ts")).takeSeat(store) : undefined;
  const visit = new Visit(store, downloads, seat);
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
