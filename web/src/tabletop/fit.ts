// Sizing cards to the room that there is. They shrink as the table fills, and grow again only once a good deal has
// gone, so that they do not change with every move.

const SMALLEST = 16;
const SLACK = 1.25;

export function fitCards(box: HTMLElement): () => void {
  let size = 0;
  const fits = (pixels: number): boolean => {
    box.style.fontSize = `${pixels}px`;
    return box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  };
  const fit = (isResized: boolean): void => {
    let best = Math.max(SMALLEST, Math.min(box.clientHeight / 11, box.clientWidth / 9, 72));
    while (!fits(best) && best > SMALLEST) best = Math.max(SMALLEST, best * 0.95);
    if (isResized || best < size || best > size * SLACK || !fits(size)) size = best;
    fits(size);
  };
  const resizing = new ResizeObserver(() => fit(true));
  const changing = new MutationObserver(() => fit(false));
  resizing.observe(box, { box: "border-box" });
  changing.observe(box, { childList: true, subtree: true });
  return () => {
    resizing.disconnect();
    changing.disconnect();
  };
}
