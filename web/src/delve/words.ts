// Questions, previews and forecasts in words. Every number here was worked out by the engine.

import type { ChangeStats } from "../api/wire";
import { effectWords } from "../kit/changes";
import { counted, listed, span } from "../kit/format";
import type { Delve, Figure } from "./delve.svelte";
import { targetsOf } from "./plan.svelte";
import type { EnemyForecast, Goal, Hex } from "./wire";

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

function blows(delve: Delve, { effects }: EnemyForecast): ChangeStats[] {
  return effects.filter(({ kind, figure }) => kind === "damage" && delve.figure(figure)?.seat);
}

/** "Attacks Warden for 0–6", or what a monster does instead. */
export function intentWords(delve: Delve, intent: EnemyForecast): string {
  const hits = blows(delve, intent).map(
    (it) => `${delve.figure(it.figure)?.name} for ${span(it.least, it.most)}`,
  );
  if (hits.length > 0) return `attacks ${listed(hits)}`;
  return intent.path.length > 0 ? `closes on ${delve.figure(intent.focus)?.name}` : "stays";
}

function forecastWords(delve: Delve): string {
  const threats = delve.plan.forecast
    .filter((intent) => blows(delve, intent).length > 0)
    .map((intent) => `${delve.figure(intent.monster)?.name} ${intentWords(delve, intent)}`);
  return threats.length > 0 ? `${threats.join("; ")}.` : "no monster attacks this round.";
}

/** What the picked halves would cost, and what they could do from where the hero stands. */
function halvesWords(delve: Delve): string {
  const sides = (["top", "bottom"] as const).filter((side) => !delve.plan.isBasic(side));
  const words = sides.map((side) => {
    const { card, text } = delve.plan.half(side);
    const {
      effects = [],
      targets = [],
      is_idle,
    } = delve.outlook?.halves[card]?.[side === "top" ? 0 : 1] ?? {};
    const names = targets.map((id) => delve.figure(id)?.name ?? id);
    const here = [
      ...(names.length > 0 ? [`it can reach ${listed(names, "disjunction")}.`] : []),
      ...effects.map((effect) => effectWords(delve.session, effect)),
    ];
    const { name } = delve.card(card);
    const loss = text?.lost ? `${name} will be lost. ` : "";
    if (is_idle) return `${loss}${name} would do nothing from here. `;
    return here.length > 0 ? `${loss}${name}, from here → ${here.join(" ")} ` : loss;
  });
  return words.join("");
}

/** What the option on show would lead to, or else how things stand. */
export function consequences(delve: Delve): string {
  const { step, shown, preview, seat, resting } = delve.plan;
  const sheet = delve.board.sheets[(seat ?? 1) - 1];
  if (step === "shop") return `${sheet?.gold} gold to spend.`;
  if (step === "cards") {
    const lead = resting ? "The other discards come back." : "The first sets the initiative.";
    return `${lead} These cards last at most ${counted(sheet?.rounds_left ?? 0, "more round")}.`;
  }
  if (step === "halves") return halvesWords(delve) || `As things stand, ${forecastWords(delve)}`;
  if (!shown || !preview) return `As things stand, ${forecastWords(delve)}`;
  const [subject, another] = targetsOf(shown);
  const trap = delve.board.traps.includes(preview.path.at(-1) ?? "");
  return [
    trap ? "Springs the trap." : "",
    ...preview.effects.map((effect) =>
      effectWords(delve.session, effect, another ? undefined : subject),
    ),
    preview.gold > 0 ? `Takes ${preview.gold} gold.` : "",
    preview.key ? "Takes the key." : "",
    preview.exact ? "" : "(Estimated.)",
    preview.forecast ? `Then ${forecastWords(delve)}` : "",
  ].join(" ");
}

/** A monster's numbers for this round, with its card's changes made. */
export function behaviourWords(delve: Delve, { card, seat }: Figure): string[] {
  const behaviour = card && !seat ? delve.catalog.behaviours[card] : undefined;
  if (!behaviour) return [];
  const range = behaviour.range > 1 ? `, range ${behaviour.range}` : "";
  return [`Move ${behaviour.steps}, attack ${behaviour.attack}${range}.`, ...behaviour.effects];
}

/** What lies on a hex, each with its emblem and what it does. */
export function featuresOn(
  delve: Delve,
  hex: Hex,
): { name: string; emblem: string; text: string }[] {
  const { board, scenario, catalog } = delve;
  const coins = board.coins[hex] ?? 0;
  return [
    scenario?.obstacles.includes(hex) && {
      name: "Rubble",
      emblem: "stone-pile",
      text: "It blocks steps, but not range or sight.",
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
