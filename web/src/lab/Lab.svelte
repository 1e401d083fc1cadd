<!-- The balance lab for one game: a question, the earlier reports, and the one on show. -->
<script lang="ts">
  import { untrack } from "svelte";

  import type { Book, Change } from "../api/wire";
  import { labStateFor } from "./state.svelte";
  import Earlier from "./Earlier.svelte";
  import Question from "./Question.svelte";
  import Shown from "./Shown.svelte";

  interface Props {
    key: string;
    book: Book;
    /** Does the work once the model that is to be measured has been saved. */
    prepared?: (work: () => Promise<void>) => unknown;
    /** Writes what a tuning found into the model. */
    onapply: (changes: Change[]) => void;
  }

  const { key, book, prepared = (work) => work(), onapply }: Props = $props();

  const lab = $derived(labStateFor(key));
  let results = $state<HTMLElement>();

  $effect(() => {
    if (!lab.isNew) return;
    lab.isNew = false;
    results?.scrollIntoView({ block: "start" });
  });

  // A change to the model makes its reports those of an earlier version.
  $effect(() => {
    const following = book && lab;
    return untrack(() => following.follow());
  });
</script>

<div class="frame">
  <div class="lab">
    <div class="side">
      <Question {lab} {book} onrun={() => prepared(() => lab.run())} />
      <p role="alert">{lab.notice}</p>
      <Earlier {lab} />
    </div>
    <div class="results" bind:this={results}>
      {#if lab.shown}
        <Shown {lab} report={lab.shown} {onapply} />
      {:else if lab.list}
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
