// The prompt, previews and figures in words.

import type { ChangeStats, Narration } from "../api/wire";
import type { NarratedEvent } from "../kit/events";
import { counted, listed, percent, span, sum } from "../kit/format";
import type { Figure, Lethe } from "./lethe.svelte";
import type { LetheEvent, LethePreview, PacketPreview } from "./wire";

export function question(lethe: Lethe): string {
  const { controls, session, turn } = lethe;
  const seat = controls.options[0]?.seat ?? 1;
  const player = session.view.players > 1 ? session.room.playerOf(seat) : "";
  const hero = lethe.hero(seat)?.name ?? "";
  const lead = player ? `${hero}, as lead` : hero;
  const actor = lethe.figure(lethe.board.actor);
  switch (controls.step) {
    case "hero":
      return player ? `${player}: choose a hero` : "Choose your hero";
    case "aim":
      return `${hero}: aim ${lethe.box.card(lethe.cardOf(turn.armed ?? "") ?? "").name}`;
    case "fight":
      return `${hero}: ${controls.offers("buy").length > 0 ? "buy, " : ""}plan, then Fight`;
    case "block":
      return `${lead}: who blocks ${actor?.name}?`;
    case "pick":
      return `${session.position.ask?.prompt} (${lead})`;
    default:
      return session.position.ask?.prompt ?? "";
  }
}

/** What the hero has to spend, or would have if it kept its roll. */
export function spareEnergy({ outlook, turn }: Lethe): string {
  return outlook?.banks ? span(...outlook.banks) : String(turn.spare);
}

/** The enemies' answer to this turn, or what is left of it. */
export function comingWords(lethe: Lethe): string {
  const { threats = [], attacks = [0, 0], wounds = [] } = lethe.outlook ?? {};
  const blows = sum(threats.map(({ times }) => times));
  const upTo = threats.every(({ chance }) => chance === 1) ? "" : "up to ";
  const hurt = wounds.filter(({ most }) => most > 0).map(({ figure }) => lethe.name(figure));
  const parts = [
    blows > 0 && `${span(...attacks)} damage in ${upTo}${counted(blows, "attack")}`,
    hurt.length > 0 &&
      `abilities that wound ${hurt.length > 2 ? `${hurt.length} of yours` : listed(hurt)}`,
  ].filter((part) => part);
  return parts.length > 0 ? `Coming: ${parts.join(", and ")}` : "";
}

/** Why the choice in hand needs a second thought, if it does. */
export function warning({ controls, box }: Lethe): string {
  const { preview, doubted } = controls;
  if (preview?.loses === 1)
    return `This loses the game.${doubted ? " Press again to do it all the same." : ""}`;
  if (preview?.replaces)
    return `It replaces ${box.card(preview.replaces).name}, which leaves the game.`;
  if (doubted?.action.kind === "use") return "No edits are left, so a die cannot be put back.";
  return "";
}

/** One line on the choice in hand. */
export function detail(lethe: Lethe): string {
  const { controls, turn } = lethe;
  const attacker = lethe.figure(lethe.board.actor);
  switch (controls.step) {
    case "hero":
      return "Hover over a card, or hold it, to read it.";
    case "keep":
      return spareEnergy(lethe) === String(turn.spare)
        ? `Keeping banks ${turn.spare} energy.`
        : `Keeping gives you ${spareEnergy(lethe)} energy to spend, and not the ${turn.spare} that shows.`;
    case "reroll":
      return "Press the die to reroll.";
    case "intention":
    case "pick":
    case "aim":
      return "Press a figure on a dashed pad.";
    case "fight":
      return `You have ${turn.spare} energy to spare, and ${counted(turn.edits_left, "edit")} left.`;
    case "attack":
      return "There is no going back after this.";
    case "block":
      return `Attack ${attacker?.attack}${attacker?.trample ? ", with Trample" : ""}.`;
    case "take":
      return "Press a card to lift it, and again to take it.";
    case "let_go":
      return "A card's die goes back onto its card. An Energy die is gone for good.";
    default:
      return "";
  }
}

function packetWords(lethe: Lethe, packet: PacketPreview): string {
  const { by, target, wounds, falls, dodge } = packet;
  const harm = `${wounds === 0 ? "no wounds" : counted(wounds, "wound")}${falls ? ", and it falls" : ""}`;
  const whom =
    by && by !== target ? `${lethe.name(by)} → ${lethe.name(target)}` : lethe.name(target);
  return dodge > 0
    ? `${whom}: dodges ${percent(dodge)} of the time; if not, ${harm}`
    : `${whom}: ${harm}`;
}

function effectWords(lethe: Lethe, effect: ChangeStats): string {
  const amount = span(effect.least, effect.most);
  const sure = effect.chance < 1 ? ` (${percent(effect.chance)})` : "";
  const whom = lethe.name(effect.figure);
  if (effect.kind === "status")
    return `${whom}: +${amount} ${lethe.box.status(effect.status).name}${sure}`;
  if (effect.kind !== "damage") return `${whom}: heals ${amount}${sure}`;
  return `${whom}: ${amount} wound${amount === "1" ? "" : "s"}${sure}${effect.falls > 0 ? `, ${percent(effect.falls)} to fall` : ""}`;
}

/** What would happen, a line for each thing. Only what no roll can change is stated flatly. */
export function previewLines(lethe: Lethe, preview: LethePreview): string[] {
  const after = preview.after ? lethe.figuresOf(preview.after) : [];
  const summons = after.filter(({ id }) => !lethe.figures.some((figure) => figure.id === id));
  const arrivals = summons.map(({ name, level }) => `${name} comes, at Level ${level}`);
  return [...arrivals, ...outcomeLines(lethe, preview)];
}

/** As `previewLines`, less the allies that come. */
export function outcomeLines(lethe: Lethe, preview: LethePreview): string[] {
  const hangsOnDodge = preview.packets.some(({ dodge }) => dodge > 0);
  const byPacket = preview.after !== null || hangsOnDodge;
  const effects = preview.effects.filter(({ kind }) => kind !== "damage" || !byPacket);
  const followsDodge = preview.packets.slice(0, -1).some(({ dodge }) => dodge > 0);
  return [
    ...(byPacket ? preview.packets.map((packet) => packetWords(lethe, packet)) : []),
    ...effects.map((effect) => effectWords(lethe, effect)),
    ...(followsDodge ? ["A Dodge can change what follows it."] : []),
    ...(preview.sampled ? ["These odds are estimates."] : []),
  ];
}

/** The log, less what would bury the story: dice going to and fro, and statuses running out. */
export function told(log: NarratedEvent<LetheEvent>[]): (Narration & { kind: string })[] {
  const QUIET = ["card_moved", "counter", "exchange", "turn_ended"];
  const lapses = (it: NarratedEvent<LetheEvent>): boolean =>
    it.kind === "status" && it.change < 0 && it.why.length > 0;
  const events = log.filter((it) => !QUIET.includes(it.kind) && !lapses(it));
  return events
    .filter((it, nth) => it.kind !== "phase" || events[nth + 1]?.kind !== "phase")
    .map((it) => (it.kind === "encounter" ? { ...it, kind: "round" } : it));
}

export function statWords({ attack, power, armor, dodge, splash, trample }: Figure): string {
  const stats = [
    `Attack ${attack}`,
    power > 0 && `Power ${power}`,
    armor > 0 && `Armor ${armor}`,
    dodge && `Dodge ${dodge}+`,
    splash > 0 && `Splash ${splash}`,
    trample && "Trample",
  ];
  return stats.filter((stat) => stat).join(", ");
}

export function spokenName(lethe: Lethe, figure: Figure): string {
  const statuses = figure.statuses.map(
    ({ id, amount }) => `${lethe.box.status(id).name} ${amount}`,
  );
  const intention = figure.intends ? [`intends ${figure.intends.name}`] : [];
  const wounds = `${figure.wounds} of ${figure.limit} wounds`;
  return [figure.name, wounds, statWords(figure), ...statuses, ...intention].join("; ");
}
