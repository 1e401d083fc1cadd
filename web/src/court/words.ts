// Options, previews and forecasts in words. Every number here was worked out by the engine.

import type { ChangeStats, Tag } from "../api/wire";
import { effectWords } from "../kit/changes";
import { labelOf, listed, percent, span, sum } from "../kit/format";
import type { Court, Figure } from "./court.svelte";
import type { Option } from "./plan.svelte";
import type { AbilityInfo, Danger, EnemyForecast, Tile } from "./wire";

export function abilityOf(court: Court, { action }: Option): AbilityInfo | undefined {
  if (action.kind !== "ability") return undefined;
  return court.piece(action.source)?.info.abilities.find(({ id }) => id === action.ability);
}

/** What a button for an option says. */
export function caption(court: Court, option: Option): string {
  const { action } = option;
  const ability = abilityOf(court, option);
  if (action.kind !== "ability" || !ability) return action.kind === "move" ? "Move" : "Hold";
  if (ability.aim === "itself" || ability.aim === "enemy") return ability.name;
  return `${ability.name} ${action.target === action.source ? "self" : court.name(action.target)}`;
}

/** Who decides what. */
export function question(court: Court): string {
  const { member, shown } = court.plan;
  if (!member) return court.session.position.ask?.prompt ?? "";
  const player =
    court.session.view.players > 1 ? `${court.session.room.playerOf(member.seat ?? 1)}, ` : "";
  if (shown) return player + shown.label;
  const options = court.plan.options;
  const verbs = options.map((option) => abilityOf(court, option)?.name ?? option.action.kind);
  const distinct = [...new Set(verbs.map((deed) => deed.toLowerCase()))];
  const ordered = distinct.toSorted(
    (one, other) => Number(one === "hold") - Number(other === "hold"),
  );
  return `${player}${member.name}: ${listed(ordered, "disjunction")}`;
}

/** The statuses that take a member's damage for it, by name. */
function shields(court: Court): string {
  const { statuses } = court.session.game;
  return listed(
    court.catalog.absorbers.map((id) => labelOf(statuses, id).name),
    "disjunction",
  );
}

/** "about 7 damage", with what is absorbed, and the chance of going down if there is one. */
export function dangerWords(court: Court, { damage, absorbed, falls }: Danger): string {
  // It may come from a sample, which cannot tell one small chance from another.
  const rough = falls === 1 ? 1 : Math.min(0.95, Math.round(falls * 20) / 20);
  const risk = falls < 0.05 ? " (a slight risk of going down)" : ` (${percent(rough)} to go down)`;
  const amount = damage === 0 ? "no" : damage < 0.5 ? "hardly any" : `about ${Math.round(damage)}`;
  const taken = absorbed >= 0.5 ? ` after ${shields(court)}` : "";
  return `${amount} damage${taken}${falls > 0 ? risk : ""}`;
}

/** What the enemy phase would do to the party, in one sentence. */
function outlookWords(court: Court): string {
  const blows = court.plan.danger.map(
    (it) => `${court.name(it.member)} faces ${dangerWords(court, it)}`,
  );
  return blows.length > 0 ? `${blows.join("; ")}.` : "nobody is in danger.";
}

/** What the option on show would lead to, or else how things stand. */
export function consequences(court: Court): string {
  const { shown, member, planned } = court.plan;
  const preview = court.plan.previewOf(shown);
  if (!shown || !preview) {
    if (member?.must_leave)
      return `Only one piece may stay on ${member.tile}, so this one must leave.`;
    const outlook = court.outlook;
    const prompt = court.session.position.ask?.prompt ?? "";
    return outlook ? `${prompt} As things stand, ${outlookWords(court)}` : prompt;
  }
  const target = shown.action.kind === "ability" ? shown.action.target : undefined;
  const effects = preview.effects.map((effect) => effectWords(court.session, effect, target));
  const estimate = preview.exact ? [] : ["(Estimated.)"];
  const final = planned && preview.sealed && effects.length === 0 ? ["This cannot be undone."] : [];
  if (court.asksMore(shown.id)) return [...effects, "Then you choose.", ...final].join(" ");
  if (preview.loses === 1) return ["This loses the game.", ...effects].join(" ");
  return [...effects, ...estimate, `Then ${outlookWords(court)}`, ...final].join(" ");
}

/** A blow that is rarer than this gets no arrow, and no place in an enemy's row. */
const RARE = 0.1;

/** The blows that an enemy is at all likely to strike. */
export function blowsOf({ effects }: EnemyForecast): ChangeStats[] {
  return effects.filter(({ kind, chance }) => kind === "damage" && chance >= RARE);
}

/** Likewise, whom it would go for. */
export function targetsOf({ targets }: EnemyForecast): [Tag, number][] {
  return targets.filter(([, chance]) => chance >= RARE);
}

/** What an enemy would do, short enough for its row. */
export function intentWords(court: Court, intent: EnemyForecast | undefined): string {
  if (!intent) return "";
  const [blows, targets] = [blowsOf(intent), targetsOf(intent)];
  const either = (ids: Tag[]): string =>
    listed(
      ids.map((id) => court.name(id)),
      "disjunction",
    );
  if (blows.length > 0) {
    const least = Math.min(...blows.map((blow) => blow.least));
    const most = Math.max(...blows.map((blow) => blow.most));
    const verb = sum(blows.map(({ chance }) => chance)) > 0.999 ? "Attacks" : "May attack";
    const less = intent.absorbed > 0 ? `, less ${shields(court)}` : "";
    return `${verb} ${either(blows.map(({ figure }) => figure))} for ${span(least, most)}${less}`;
  }
  if (intent.paths.length === 0) return "Stays where it is";
  const sees = sum(intent.targets.map(([, chance]) => chance));
  if (sees === 0) return "Wanders";
  if (targets.length === 0) return "Most likely wanders";
  return `${sees > 0.999 ? "Advances" : "May advance"} on ${either(targets.map(([target]) => target))}`;
}

export function intentDetails(court: Court, intent: EnemyForecast | undefined): string[] {
  if (!intent) return [];
  const ends = intent.paths
    .toSorted(([, one], [, other]) => other - one)
    .map(([path, chance]) => `${path.at(-1)}${chance < 1 ? ` ${percent(chance)}` : ""}`);
  return [
    `${intentWords(court, intent)}.`,
    ...intent.effects.map((effect) => effectWords(court.session, effect)),
    ...(ends.length > 0 ? [`Ends on ${ends.join(", ")}.`] : []),
    ...(intent.exact ? [] : ["These odds are estimates."]),
  ];
}

/** Where a member stands in the round. */
export function standing(court: Court, member: Figure): string {
  if (member.hp === 0) return "Down";
  if (!court.session.position.ask || court.session.replaying !== undefined) return "Standing";
  return member.to_act ? "To act" : "Done";
}

/** A tile as a screen reader says it. */
export function spokenTile(court: Court, tile: Tile): string {
  const pieces = court
    .piecesOn(tile)
    .map(({ name, hp, full_hp }) => `${name}, ${hp} of ${full_hp} HP`);
  const wall = court.session.view.board.walls.includes(tile) ? ["wall"] : [];
  const threats = court.threatsTo(tile).map((id) => court.name(id));
  const threat = threats.length > 0 ? [`threatened by ${listed(threats)}`] : [];
  const option = court.plan.optionAt(tile);
  return [tile, ...wall, ...pieces, ...threat, ...(option ? [option.label] : [])].join("; ");
}
