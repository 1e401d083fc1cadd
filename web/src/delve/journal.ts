// Reading a campaign's past from its log: its tries, and what came of each.

import type { NarratedEvent } from "../kit/events";
import { sum } from "../kit/format";
import type { BoardWithFigures, DelveEvent } from "./wire";

type Log = NarratedEvent<DelveEvent>[];

export interface EndedTry {
  scenario: string;
  isWon: boolean;
  says: string;
  hasKey: boolean;
  /** With each one's full hit points in this try, and after it. */
  heroes: { seat: number; gold: number; xp: number; hp: [before: number, after: number] }[];
}

/** Each try's scenario, and how it came out unless it is still under way. */
export function tries(log: Log): { scenario: string; result?: "win" | "loss" }[] {
  const tries: { scenario: string; result?: "win" | "loss" }[] = [];
  for (const event of log) {
    const latest = tries.at(-1);
    if (event.kind === "set_up") tries.push({ scenario: event.scenario });
    else if (event.kind === "ended" && latest) latest.result ??= event.result;
  }
  return tries;
}

function fullHp({ board, figures }: BoardWithFigures, seat: number): number {
  const hero = figures.find((figure) => figure.seat === seat);
  return board.pieces.find(({ id }) => id === hero?.id)?.full_hp ?? 0;
}

/** The latest try, if it has ended and the campaign has only just gone on from it. */
export function justEnded(log: Log): EndedTry | undefined {
  const end = log.findLastIndex(({ kind }) => kind === "ended");
  const start = log.slice(0, Math.max(end, 0)).findLastIndex(({ kind }) => kind === "set_up");
  const [first, last, since] = [log[start], log[end], log.slice(end + 1)];
  const [next, later] = since.filter((event) => event.kind === "set_up" || event.kind === "town");
  const hasGoneOn = !!later || since.some(({ kind }) => kind === "ordered" || kind === "bought");
  if (first?.kind !== "set_up" || last?.kind !== "ended" || !next || hasGoneOn) return undefined;

  const events = log.slice(start, end);
  const heroes = first.scene.figures.flatMap(({ id, seat }): EndedTry["heroes"] => {
    if (!seat) return [];
    const gold = sum(
      events.map((it) =>
        (it.kind === "took" || it.kind === "gained") && it.hero === id ? it.gold : 0,
      ),
    );
    const xp = sum(
      events.map((it) =>
        (it.kind === "planned" || it.kind === "gained") && it.hero === id ? it.xp : 0,
      ),
    );
    return [{ seat, gold, xp, hp: [fullHp(first.scene, seat), fullHp(next.scene, seat)] }];
  });
  const hasKey = events.some((it) => it.kind === "took" && it.key);
  return {
    scenario: first.scenario,
    isWon: last.result === "win",
    says: last.text,
    hasKey,
    heroes,
  };
}
