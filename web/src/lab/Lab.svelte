<!-- The balance lab for one game: a question, the earlier reports, and the one on show. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Book } from "../api/wire";
  import { benchFor } from "./bench.svelte";
  import Earlier from "./Earlier.svelte";
  import Question from "./Question.svelte";
  import Shown from "./Shown.svelte";

  interface Props {
    key: string;
    book: Book;
    /** Does the work once the model that is to be measured has been saved. */
    prepared?: (work: () => Promise<void>) => unknown;
  }

  const { key, book, prepared = (work) => work() }: Props = $props();

  const bench = $derived(benchFor(key));
  let results = $state<HTMLElement>();

  $effect(() => {
    if (!bench.isNew) return;
    bench.isNew = false;
    results?.scrollIntoView({ block: "start" });
  });

  // A change to the model makes its reports those of an earlier version.
  $effect(() => {
    const following = book && bench;
    return untrack(() => following.follow());
  });
</script>

<div class="frame">
  <div class="lab">
    <div class="side">
      <Question {bench} {book} onrun={() => prepared(() => bench.run())} />
      <p role="alert">{bench.notice}</p>
      <Earlier {bench} />
    </div>
    <div class="results" bind:this={results}>
      {#if bench.shown}
        <Shown {bench} report={bench.shown} />
      {:else if bench.list}
        <p class="soft">
          Bots play the game by the thousand, and their findings appear here as they play.
        </p>
      {/if}
    </div>
  </div>
</div>

<style>
  .frame {
    container-type: inline-size;
  }

  .lab,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1rem;
  }

  .results {
    min-height: 80dvh;
    scroll-margin-top: 0.8rem;
  }

  [role="alert"]:empty {
    position: absolute;
  }

  @container (min-width: 56rem) {
    .lab {
      grid-template-columns: 21rem minmax(0, 1fr);
      gap: 1.5rem;
    }

    .results {
      scroll-margin-top: 10rem;
    }
  }
</style>
