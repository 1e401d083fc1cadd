<!-- What one half of a card does, each line with its icon. On a small card the icons stand for the words. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { labelOf } from "../kit/format";
  import type { HalfLine, HalfText } from "./wire";

  interface Props {
    game: GameInfo;
    half: HalfText;
    /** Its lines as items and conditions change them, if they do. */
    altered?: HalfLine[];
  }

  const { game, half, altered }: Props = $props();

  const EMBLEMS: Partial<Record<string, string>> = {
    attack: "broadsword",
    attack_all: "spinning-sword",
    attack_triangle: "triangle-target",
    heal: "health-normal",
    heal_self: "hearts",
    loot: "two-coins",
    move: "walking-boot",
  };

  const emblemOf = (status: string): string => labelOf(game.statuses, status).emblem ?? "sparkles";

  /** Each icon with its number, unless the line has more to say than those. */
  function signs({ word, status, text }: HalfLine): [emblem: string, number: string][] | undefined {
    const [first = "", range] = text.match(/\d+/g) ?? [];
    const own = EMBLEMS[word ?? ""];
    if (/[(]|\dd\d|\bd\d/.test(text)) return undefined;
    if (!own) return word === "gain" && status ? [[emblemOf(status), first]] : undefined;
    const others: [string, string][] = [];
    if (range) others.push(["crosshair", range]);
    if (status) others.push([emblemOf(status), ""]);
    return [[own, first], ...others];
  }
</script>

{#each altered ?? half.lines as line, nth (nth)}
  {const short = $derived(signs(line))}
  <span class={["line", { short, altered: line.text !== half.lines[nth]?.text }]}>
    {#each short ?? [] as [emblem, number], at (at)}
      <span class="sign" aria-hidden="true">
        <Emblem name={emblem} /><span class="number">{number}</span>
      </span>
    {/each}
    <span class="words">{line.text}<span class="spoken">.</span></span>
  </span>
{/each}
{#if half.lost || half.xp > 0}
  <span class="marks">
    {#if half.xp > 0}<span><Emblem name="round-star" />{half.xp}<i> XP</i></span>{/if}
    {#if half.lost}<span class="lost"><Emblem name="card-burn" /><i> Lost</i></span>{/if}
  </span>
{/if}

<style>
  .line,
  .sign,
  .marks,
  .marks span {
    display: flex;
    align-items: center;
    justify-content: center;
  }

  .line {
    gap: 0.3em;
  }

  .sign {
    color: #7a3410;
    font-size: 1.25em;
  }

  .sign + .sign,
  .number {
    display: none;
  }

  .short .words {
    text-align: left;
  }

  /* An item or a condition has changed its numbers. */
  .altered :is(.words, .number) {
    color: #14531f;
    font-weight: 700;
    text-decoration: underline dotted;
  }

  .marks {
    gap: 0.5em;
    font-size: 0.88em;
    font-weight: 700;
  }

  i {
    font-style: normal;
    white-space: pre;
  }

  .lost {
    color: #8f1407;
  }

  @container ability (max-width: 6.3rem) or (max-height: 7rem) {
    .sign + .sign {
      display: flex;
    }

    .number {
      font-weight: 700;
      display: block;
      color: var(--paper-ink);
    }

    .line {
      gap: 0.1em;
    }

    .short .words,
    i {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }

    .marks {
      gap: 0;
    }
  }
</style>
