// Whom a step can act on where it stands, and the edits that aim it at somebody else.

import type { WordArg } from "../../api/wire";
import { type Edit, setting } from "../edits";
import { getIn, isRecord, listIn, type Path } from "../values";
import { titled } from "./labels";
import type { Menus, Option } from "./menus";
import { callOf } from "./steps";

interface Standing {
  hasSelf: boolean;
  hasTarget: boolean;
  isInEach: boolean;
  isInTrigger: boolean;
  /** The figures that earlier steps have picked, by the names that they gave. */
  picked: string[];
}

function standingAt(menus: Menus, path: Path): Standing {
  const { model } = menus.draft;
  const outer = path.map((_, depth) => getIn(model, path.slice(0, depth))).slice(2);
  const earlier = path.flatMap((key, depth) =>
    typeof key === "number" ? listIn(model, path.slice(0, depth)).slice(0, key) : [],
  );
  const { groups, players_have_figures } = menus.words;
  const picks = earlier.filter((it) => groups.some(([, all]) => getIn(it, ["from"]) === all));
  const picked = picks.map((it) => getIn(it, ["choose"])).filter((it) => typeof it === "string");
  const isInEach = outer.some((it) => groups.some(([one]) => getIn(it, ["each"]) === one));
  const isInTrigger = outer.some(
    (it, depth) => path[depth + 2] === "do" && isRecord(it) && ("when" in it || "before" in it),
  );
  const isAimedAbility = !isInTrigger && !isInEach && outer.some((it) => getIn(it, ["target"]));
  return {
    hasSelf: players_have_figures || isInEach || isInTrigger || path[0] !== "cards",
    hasTarget:
      isAimedAbility ||
      picked.length > 0 ||
      earlier.some((it) => callOf(it, menus.words)?.word.aims),
    isInEach,
    isInTrigger,
    picked,
  };
}

export function isBefore(menus: Menus, path: Path): boolean {
  return path.some(
    (key, depth) => key === "do" && menus.draft.get([...path.slice(0, depth), "before"]),
  );
}

/** For the step at a path. Until something has been aimed at, `target` is the figure itself. */
export function targetMenu(
  menus: Menus,
  path: Path,
  now: unknown,
): { options: Option[]; value: unknown } {
  const { hasSelf, hasTarget, isInEach, isInTrigger, picked } = standingAt(menus, path);
  const words = (id: string): string => titled(id).toLowerCase();
  const roles: [boolean, string, string][] = [
    [hasTarget, "target", "the target"],
    [hasSelf, "self", isInEach ? "each of them" : "itself"],
    [isInEach, "user", "the user"],
    [isInTrigger, "subject", "whom it happened to"],
    [isInTrigger, "source", "who did it"],
  ];
  const several = (way: "choose" | "each", lead: string, group: string): Option[] =>
    menus.words.groups.map(([one]) => ({
      value: `/${way}/${one}`,
      text: `${lead} ${words(one)}`,
      group,
    }));
  const options = [
    ...roles.filter(([isOffered]) => isOffered).map(([, value, text]) => ({ value, text })),
    ...picked.map((value) => ({ value, text: `the ${words(value)}` })),
    ...(isBefore(menus, path) ? [] : several("choose", "any one", "Picked in play")),
    ...several("each", "every", "All of them"),
  ];
  return { options, value: now === "target" && !hasTarget ? "self" : now };
}

/** Makes the step at a path act on one of a group, or on all. `way` is an option of its menu. */
export function retargeting(
  menus: Menus,
  path: Path,
  step: unknown,
  arg: WordArg,
  way: string,
): unknown[] {
  const [, how, one = ""] = way.split("/");
  const call = callOf(step, menus.words);
  const aimed = (at: string): unknown => ({ ...call?.keys, [call?.keyOf(arg.name) ?? ""]: at });
  if (how === "each") return [{ each: one, steps: [aimed("self")] }];
  const { picked } = standingAt(menus, path);
  const name = picked.includes(one) ? `${one}_${picked.length + 1}` : one;
  const from = menus.words.groups.find(([it]) => it === one)?.[1];
  return [{ choose: name, from, if_able: true }, aimed(name)];
}

/** Adds a step at a path, with whatever it needs to have somebody to act on. */
export function placing(menus: Menus, path: Path, step: unknown): Edit[] {
  const { hasSelf, hasTarget, isInTrigger } = standingAt(menus, path);
  const arg = callOf(step, menus.words)?.word.args.find(({ holds }) => holds === "figure");
  const [group] = menus.words.groups[0] ?? [];
  const steps = arg && !hasSelf ? retargeting(menus, path, step, arg, `/choose/${group}`) : [step];
  const inserts = steps.map((value, nth): Edit => {
    return { kind: "insert", path: path.with(-1, Number(path.at(-1)) + nth), value };
  });
  const own = [...path.slice(0, 2), "target"];
  const mayHaveOne = menus.openKeys(path.slice(0, 2)).includes("target");
  const needsOne = arg?.default === "target" && !hasTarget && !isInTrigger;
  return needsOne && mayHaveOne ? [...inserts, setting(own, menus.startAt(own))] : inserts;
}
