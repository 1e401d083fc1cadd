// Setting a card's text smaller until all of it shows.

const STEP = 0.94;
const SMALLEST = 0.1;

const waiting = new Set<HTMLElement>();
let fitting = Promise.resolve();

function overflows(card: HTMLElement): boolean {
  return [...card.querySelectorAll("[data-fits]")].some(
    (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1,
  );
}

/** All cards shrink together, so that the page is laid out once for each step, not for each card. */
function shrinkWaiting(): void {
  let cards = [...waiting];
  waiting.clear();
  for (let scale = STEP; cards.length > 0 && scale > SMALLEST; scale *= STEP) {
    cards = cards.filter(overflows);
    for (const card of cards) card.style.setProperty("--fit", String(scale));
  }
}

/** Sets `--fit` on a card, by which its text is scaled until no `data-fits` box overflows. */
export function fit(card: HTMLElement): void {
  if (waiting.size === 0) {
    const fonts = ["1em Alegreya Sans", "bold 1em Alegreya Sans", "bold 1em Cinzel"];
    fitting = Promise.allSettled(fonts.map((font) => document.fonts.load(font))).then(
      shrinkWaiting,
    );
  }
  waiting.add(card);
}

/** Settles once every card on the page has been fitted. */
export function fitted(): Promise<void> {
  return fitting;
}
