<!-- What a screen keeps track of and paper must too: a mat for each player, and the rounds. -->
<script lang="ts">
  import type { Book, Outline } from "../api/wire";
  import Emblem from "../kit/Emblem.svelte";
  import { CARD } from "./paper";
  import Sheet from "./Sheet.svelte";

  const { book, blankBack }: { book: Book; blankBack: boolean } = $props();

  const [MAT_NUMBERS, ROUNDS] = [40, 40];

  const zones = $derived(book.rules.zones.filter(({ per_player }) => per_player).slice(0, 6));
  const repeats = (steps: Outline[]): Outline[] =>
    steps.flatMap((it) => [...(it.form === "repeat" ? [it] : []), ...repeats(it.steps)]);
  const round = $derived(
    repeats(book.rules.track).find(({ title }) => /round/i.test(title)) ??
      repeats(book.rules.track)[0],
  );
</script>

{#snippet spaces(first: number, count: number)}
  <ol class="spaces">
    {#each { length: count }, nth (nth)}<li>{first + nth}</li>{/each}
  </ol>
{/snippet}

{#each { length: book.game.max_players }, seat (seat)}
  <Sheet
    title="Player {seat + 1}'s mat"
    note="Keep a number on the track with a counter."
    {blankBack}
  >
    <div class="zones" style:--width="{CARD.width}mm" style:--height="{CARD.height}mm">
      {#each zones as { id, name, emblem } (id)}
        <div>
          {#if emblem}<span><Emblem name={emblem} /></span>{/if}{name}
        </div>
      {/each}
    </div>
    {@render spaces(0, MAT_NUMBERS)}
  </Sheet>
{/each}
<Sheet title="Round track" note="Move a counter on as each round begins." {blankBack}>
  {@render spaces(1, ROUNDS)}
  <ol class="steps">
    {#each round?.steps ?? [] as { title }, nth (nth)}<li>{title}</li>{/each}
  </ol>
</Sheet>

<style>
  .zones {
    display: grid;
    grid-template-columns: repeat(3, var(--width));
    grid-auto-rows: var(--height);
  }

  .zones div {
    display: grid;
    place-content: center;
    justify-items: center;
    border: 0.3mm dashed var(--gold-deep);
    border-radius: 4mm;
    color: var(--gold);
    font-family: var(--display);
    font-size: 14pt;
  }

  .zones span {
    font-size: 18mm;
  }

  .spaces {
    display: grid;
    grid-template-columns: repeat(10, 19mm);
    grid-auto-rows: 16mm;
  }

  .spaces li {
    display: grid;
    place-items: center;
    border: 0.2mm solid var(--gold-deep);
    font-size: 16pt;
  }

  .steps {
    max-width: 170mm;
    margin-top: 6mm;
    font-size: 13pt;
    list-style: decimal;
  }
</style>
