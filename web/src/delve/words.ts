// Questions, previews and forecasts in words. Every number here was worked out by the engine.

import type { ChangeStats } from "../api/wire";
import { effectWords } from "../kit/changes";
import { counted, listed, percent, span } from "../kit/format";
import type { Delve, Figure } from "./delve.svelte";
import { targetsOf } from "./plan.svelte";
import { throne } from "./scenery/layout";
import type { EnemyForecast, Goal, Hex, Scenery } from "./wire";

export const GOALS: Record<Goal, string> = {
  slay: "Defeat every monster",
  escape: "Get every standing hero onto an exit",
  boss: "Defeat the boss",
};

/** Who decides what. */
export function question(delve: Delve): string {
  const { plan, session } = delve;
  const who = delve.hero(plan.seat ?? 1).name;
  if (plan.step === "halves") return `${who}: choose a top half and a bottom half`;
  const limit = plan.shown ? undefined : delve.outlook?.limit;
  if (plan.step === "move" && typeof limit === "number") return `${who}: move up to ${limit}`;
  if (plan.step === "aim" && limit) return `${who}: choose a target within range ${limit}`;
  if (plan.step !== "cards") return plan.shown?.label ?? session.position.ask?.prompt ?? "";
  if (session.view.ready.includes(plan.seat ?? 0)) return `${who} has chosen`;
  return plan.resting ? `${who}: choose the card that the rest loses` : `${who}: choose two cards`;
}

/** The blows that a monster or an ally may strike at the other side. */
export function blowsOf(delve: Delve, { monster, effects }: EnemyForecast): ChangeStats[] {
  const isAlly = delve.figure(monster)?.isFoe === false;
  return effects.filter(
    ({ kind, figure }) => kind === "damage" && delve.figure(figure)?.isFoe === isAlly,
  );
}

/** "attacks Warden for 0–6", or what a monster does instead. It says where a draw could change that. */
export function intentWords(delve: Delve, intent: EnemyForecast): string {
  const blows = blowsOf(delve, intent);
  const hits = blows.map(({ figure, least, most, chance }) => {
    const odds = chance < 1 ? ` (${percent(chance)})` : "";
    return `${delve.figure(figure)?.name} for ${span(least, most)}${odds}`;
  });
  const isSure = blows.every(({ chance }) => chance === 1);
  if (hits.length > 0)
    return isSure ? `attacks ${listed(hits)}` : `may attack ${listed(hits, "disjunction")}`;
  if (intent.path.length === 0) return "stays";
  const odds = intent.chance < 1 ? ` (${percent(intent.chance)})` : "";
  return `closes on ${delve.figure(intent.focus)?.name}${odds}`;
}

/** It is flat only about the monsters that act before any hero's next choice. */
function forecastWords(delve: Delve): string {
  const { forecast, shown } = delve.plan;
  const words = (intents: EnemyForecast[]): string =>
    intents
      .filter((intent) => blowsOf(delve, intent).length > 0)
      .map((intent) => `${delve.figure(intent.monster)?.name} ${intentWords(delve, intent)}`)
      .join("; ");
  const [sure, open] = [forecast.filter((it) => !it.unless), forecast.filter((it) => it.unless)];
  const estimate = forecast.every(({ exact }) => exact) ? "" : " (Estimated.)";
  if (!shown) return `As things stand, ${words(forecast) || "no monster attacks"}.${estimate}`;
  if (open.length === 0)
    return `Then ${words(sure) || "no monster attacks this round"}.${estimate}`;
  const names = [...new Set(open.map(({ unless }) => unless))].map((hero) =>
    hero === delve.board.turn?.hero
      ? "the rest of this turn"
      : `${delve.figure(hero)?.name}'s turn`,
  );
  const later = `Unless ${listed(names, "disjunction")} changes it, ${words(open) || `no ${words(sure) ? "other " : ""}monster attacks`}.`;
  return `${words(sure) ? `Then ${words(sure)}. ` : ""}${later}${estimate}`;
}

/** What the picked halves would cost and could do, in the order in which they are carried out. */
function halvesWords(delve: Delve): string {
  const { plan, session } = delve;
  const sides = plan.turn?.is_bottom_first
    ? (["bottom", "top"] as const)
    : (["top", "bottom"] as const);
  const words = sides.map((side) => {
    const [{ card, text }, isBasic] = [plan.half(side), plan.isBasic(side)];
    const half = plan.turn?.halves[side === "top" ? 0 : 1];
    const name = isBasic ? `The basic ${side}` : delve.card(card).name;
    const loss = !isBasic && text?.lost ? `${name} will be lost. ` : "";
    if (!half) return loss;
    const from = half.follows_move ? "after the move" : "from here";
    if (half.is_idle)
      return `${loss}${name} can do nothing ${half.follows_move ? "wherever the move ends" : from}. `;
    const names = half.targets.map((id) => delve.figure(id)?.name ?? id);
    const does = [
      ...(names.length > 0 ? [`it can reach ${listed(names, "disjunction")}.`] : []),
      ...half.effects.map((effect) => effectWords(session, effect)),
    ];
    return does.length > 0 ? `${loss}${name}, ${from} → ${does.join(" ")} ` : loss;
  });
  return words.join("");
}

/** The picked cards by name, or else how to pick them. */
function cardsWords(delve: Delve): string {
  const { picks, resting, seat } = delve.plan;
  const [first, second] = (picks.cards ?? []).map((card) => delve.card(card).name);
  const rounds = delve.board.sheets[(seat ?? 1) - 1]?.rounds_left ?? 0;
  const lasts = `These cards last at most ${counted(rounds, "more round")}.`;
  if (resting)
    return `${first ? `${first} is lost, and the` : "The"} other discards come back. ${lasts}`;
  if (!first) return `The first sets the initiative. ${lasts}`;
  const initiative = delve.catalog.abilities[picks.cards?.[0] ?? ""]?.initiative;
  return `${first} leads, at ${initiative}${second ? `, with ${second}` : ""}. ${lasts}`;
}

/** What the option on show would lead to, or else how things stand. */
export function consequences(delve: Delve): string {
  const { step, shown, preview, seat } = delve.plan;
  if (step === "shop") return `${delve.board.sheets[(seat ?? 1) - 1]?.gold} gold to spend.`;
  if (step === "cards") return cardsWords(delve);
  if (step === "halves") return halvesWords(delve) || forecastWords(delve);
  if (!shown || !preview) return forecastWords(delve);
  const [subject, another] = targetsOf(shown);
  const trap = delve.board.traps.includes(preview.path.at(-1) ?? "");
  return [
    preview.loses === 1 ? `This loses the ${delve.outlook?.is_last_try ? "campaign" : "try"}.` : "",
    trap ? "Springs the trap." : "",
    ...preview.effects.map((effect) =>
      effectWords(delve.session, effect, another ? undefined : subject),
    ),
    preview.most_gold > 0 ? `Takes ${span(preview.gold, preview.most_gold)} gold.` : "",
    preview.key ? "Takes the key." : "",
    preview.exact ? "" : "(Estimated.)",
    delve.asksMore(shown.id) ? "Then you choose." : preview.loses === 1 ? "" : forecastWords(delve),
  ].join(" ");
}

/** A monster's numbers for this round, with its card's changes made. */
export function behaviourWords(delve: Delve, { card, seat, numbers }: Figure): string[] {
  const behaviour = card && !seat ? delve.catalog.behaviours[card] : undefined;
  const stats = numbers ?? (behaviour && [behaviour.steps, behaviour.attack, behaviour.range]);
  if (!stats) return [];
  const [steps, attack, range = 1] = stats;
  return [
    `Move ${steps}, attack ${attack}${range > 1 ? `, range ${range}` : ""}.`,
    ...(behaviour?.effects ?? []),
  ];
}

const RUBBLE: Record<Scenery, { name: string; emblem: string }> = {
  hall: { name: "Rubble", emblem: "stone-pile" },
  library: { name: "Fallen books", emblem: "book-pile" },
  throne_room: { name: "Fallen masonry", emblem: "broken-wall" },
};
const THRONE = { name: "The throne", emblem: "stone-throne" };

/** What lies on a hex, each with its emblem and what it does. */
export function featuresOn(
  delve: Delve,
  hex: Hex,
): { name: string; emblem: string; text: string }[] {
  const { board, scenario, catalog } = delve;
  if (board.dark?.includes(hex)) return [];
  const coins = board.coins[hex] ?? 0;
  return [
    scenario?.obstacles.includes(hex) && {
      ...(hex === throne(scenario) ? THRONE : RUBBLE[scenario.scenery]),
      text: "Like all rubble, it blocks steps, but not range or sight.",
    },
    board.shut?.includes(hex) && {
      name: "Door",
      emblem: "wooden-door",
      text: "A hero opens it by ending a move here.",
    },
    scenario?.exits.includes(hex) && { name: "Exit", emblem: "stairs", text: "The way out." },
    board.traps.includes(hex) && {
      name: "Trap",
      emblem: "wolf-trap",
      text: `${scenario?.trap_damage} damage to a hero that ends a move here.`,
    },
    coins > 0 && {
      name: counted(coins, "coin"),
      emblem: "two-coins",
      text: `${catalog.coin} gold each.`,
    },
    board.key === hex && {
      name: "The key",
      emblem: "key",
      text: "Picked up like a coin, and kept if this try is won.",
    },
  ].filter((feature) => !!feature);
}

/** A hex as a screen reader says it. */
export function spokenHex(delve: Delve, hex: Hex): string {
  const figure = delve.figureOn(hex);
  const parts = [
    hex,
    figure && `${figure.name}, ${figure.hp} of ${figure.full_hp} HP`,
    ...featuresOn(delve, hex).map(({ name }) => name),
    delve.plan.optionAt(hex)?.label,
  ];
  return parts.filter((part) => part).join("; ");
}
