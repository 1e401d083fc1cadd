// Naming a thing on the table so that another screen can find it: by its `data-spot`, or else by its words.

const BY_WORDS = "words:";
const NAMED = "button, a, label, [aria-label], h1, h2, h3, p, li";
const MOST_LETTERS = 80;

function wordsOf(element: Element): string {
  const words = element.getAttribute("aria-label") ?? element.textContent.replace(/Why\?\s*$/, "");
  return [...words.trim().replace(/\s+/g, " ")].slice(0, MOST_LETTERS).join("");
}

/** The prompt's buttons mean something else on each screen, so they go by their words. */
export function spotAt(under: Element[]): string | undefined {
  const nearest = under[0]?.closest(`[data-spot], ${NAMED}`);
  const marked = [nearest, nearest?.parentElement, ...under].find(
    (it) => it instanceof HTMLElement && it.dataset.spot && !it.closest("[aria-label=Prompt]"),
  );
  if (marked instanceof HTMLElement) return marked.dataset.spot;
  return nearest ? BY_WORDS + wordsOf(nearest) : undefined;
}

/** If it goes by its words. */
export function wordsIn(spot: string): string | undefined {
  return spot.startsWith(BY_WORDS) ? spot.slice(BY_WORDS.length) : undefined;
}

export function findSpot(spot: string): Element | undefined {
  const words = wordsIn(spot);
  const all = [...document.querySelectorAll(words ? NAMED : `[data-spot="${CSS.escape(spot)}"]`)];
  return all.find((it) => (!words || wordsOf(it) === words) && it.getClientRects().length > 0);
}
