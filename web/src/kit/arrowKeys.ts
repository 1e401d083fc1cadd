// Moving the focus over a table with the arrow keys, to the nearest button in that direction.

export const DIRECTIONS: Partial<Record<string, [x: number, y: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [x: number, y: number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function arrowKeys(area: HTMLElement): () => void {
  const move = (event: KeyboardEvent): void => {
    const direction = DIRECTIONS[event.key];
    if (!direction || !(event.target instanceof HTMLButtonElement)) return;
    const [fromX, fromY] = centre(event.target);
    const ahead = [...area.querySelectorAll("button")].flatMap((button) => {
      const [x, y] = centre(button);
      const along = (x - fromX) * direction[0] + (y - fromY) * direction[1];
      const across = Math.abs((x - fromX) * direction[1] + (y - fromY) * direction[0]);
      // Left and right keep to their row, while up and down take the next row however far aside.
      const distance = direction[0] === 0 ? 4 * along + across : along + 8 * across;
      return along > 24 ? [{ button, distance }] : [];
    });
    ahead.sort((one, other) => one.distance - other.distance)[0]?.button.focus();
    event.preventDefault();
  };
  area.addEventListener("keydown", move);
  return () => area.removeEventListener("keydown", move);
}
