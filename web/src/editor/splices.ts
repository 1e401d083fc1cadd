// Changes to a text, each a stretch and what takes its place.

export interface Splice {
  from: number;
  to?: number;
  insert: string;
}

/** The one splice that turns a text into another. */
export function between(before: string, after: string): Splice {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < most && before[head] === after[head]) head += 1;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

export function spliced(text: string, splices: Splice[]): string {
  const lastFirst = splices.toSorted((a, b) => b.from - a.from);
  return lastFirst.reduce(
    (text, { from, to = from, insert }) => text.slice(0, from) + insert + text.slice(to),
    text,
  );
}
