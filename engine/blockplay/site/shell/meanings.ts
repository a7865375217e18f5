/** A bold word opens its meaning, just under itself. */

import { all } from "./dom.ts";

const MARGIN = 12;

export function explainWords(): void {
  addEventListener("click", ({ target }) => {
    if ((target as Element).closest(".meaning")) return;
    const word = (target as Element).closest<HTMLElement>(".word"), wasOpen = word?.ariaExpanded === "true";
    closeMeaning();
    if (word && !wasOpen) openMeaning(word);
  });
  addEventListener("keydown", ({ key }) => key === "Escape" && closeMeaning());
  addEventListener("resize", closeMeaning);
}

function openMeaning(word: HTMLElement): void {
  const meaning = Object.assign(document.createElement("span"), { className: "meaning", role: "status" });
  word.setAttribute("aria-expanded", "true");
  word.after(meaning);
  meaning.textContent = word.dataset.meaning!;
  const { left, bottom } = word.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - meaning.offsetWidth - MARGIN;
  meaning.style.left = `${Math.max(MARGIN, Math.min(left, furthest))}px`;
  meaning.style.top = `${bottom + scrollY + 6}px`;
  meaning.scrollIntoView({ block: "nearest" });
}

function closeMeaning(): void {
  for (const meaning of all(".meaning")) {
    meaning.previousElementSibling?.setAttribute("aria-expanded", "false");
    meaning.remove();
  }
}
