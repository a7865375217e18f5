/** The switch. first.js chooses the language, so a switch is a reload, which keeps all that a reload keeps. */

import { LANGUAGE, one, remembered } from "./dom.ts";

const PATIENCE_MS = 10_000;

/** `settled` ends once a reload would lose nothing. */
export function offerLanguages(settled: () => Promise<unknown>): void {
  const menu = one<HTMLDetailsElement>("#language");
  addEventListener("click", (event) => {
    const target = event.target as Element, link = target.closest<HTMLAnchorElement>(".languages a");
    if (link || !menu.contains(target)) menu.open = false;
    if (!link) return;
    event.preventDefault();
    switchTo(link.hreflang, settled);
  });
  menu.onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    one("summary", menu).focus();
  };
}

async function switchTo(code: string, settled: () => Promise<unknown>): Promise<void> {
  const isNew = code !== LANGUAGE, canGoOn = !isNew || await isHostThere();
  one("#not-switched").hidden = canGoOn;
  if (!canGoOn) return;
  // A link's language comes first, so it must go. Where nothing can be stored, the address holds the choice.
  const address = new URL(location.href);
  if (remembered("localStorage", "language", code) === code) address.searchParams.delete("language");
  else address.searchParams.set("language", code);
  history.replaceState(null, "", address);
  if (isNew) settled().then(() => location.reload());
}

/** Without it, a reload would end the lesson. */
function isHostThere(): Promise<boolean> {
  return fetch(location.href, { cache: "no-cache", signal: AbortSignal.timeout(PATIENCE_MS) })
    .then(({ ok }) => ok, () => false);
}
