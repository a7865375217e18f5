/** The frame and the screens are made in Python, and hold every word that the shell shows. */

/** Its code, as first.js has chosen it. */
export const LANGUAGE = document.documentElement.lang;

export function one<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function all(selector: string, within: ParentNode = document): HTMLElement[] {
  return [...within.querySelectorAll<HTMLElement>(selector)];
}

export function copyOf(template: Element): HTMLElement {
  return document.importNode(
    (template as HTMLTemplateElement).content.firstElementChild as HTMLElement,
    true,
  );
}

/** A small setting. Without storage the page works all the same, and the store tells the learner. */
export function remembered(
  where: "localStorage" | "sessionStorage",
  name: string,
  value?: string,
): string | null {
  try {
    if (value !== undefined) self[where].setItem(`blockplay-${name}`, value);
    return self[where].getItem(`blockplay-${name}`);
  } catch {
    return null;
  }
}
