<!-- A report: the answer in words, and then each table with its chart. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  import type { ExampleGame, LabPage } from "../api/wire";
  import Chart from "./Chart.svelte";
  import Rows from "./Rows.svelte";

  interface Props {
    page: LabPage;
    onwatch?: (example: ExampleGame) => void;
    /** The address of a game as both versions played it. */
    pairLink?: (game: number) => string;
    /** Stands in for the notice that it is partial. */
    status?: Snippet;
  }

  const { page, onwatch, pairLink, status }: Props = $props();
</script>

<article aria-label="Findings">
  <header>
    <h2>{page.title}</h2>
    <p class="soft">{page.run}</p>
  </header>
  {#if status}{@render status()}{:else if page.partial}<p class="partial">{page.partial}</p>{/if}
  {#each page.answer as sentence, nth (nth)}<p class={{ answer: nth === 0 }}>{sentence}</p>{/each}
  {#each page.sections as section (section.title)}
    <section class="panel" aria-label={section.title}>
      <h3 class="heading">
        {section.title}
        {#if section.bot}<span class="soft">bot {section.bot}</span>{/if}
      </h3>
      {#if section.note}<p class="soft">{section.note}</p>{/if}
      {#if section.chart}<Chart chart={section.chart} title={section.title} />{/if}
      <Rows {section} {onwatch} {pairLink} />
    </section>
  {/each}
</article>

<style>
  article,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
    overflow-wrap: anywhere;
  }

  section {
    padding: 0.8rem;
  }

  h2 {
    color: var(--gold);
    font-family: inherit;
    font-size: 1.4rem;
  }

  h3 {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 0 1rem;
    font-size: 0.95rem;
  }

  h3 span {
    font-family: "Alegreya Sans", sans-serif;
    font-weight: 400;
    letter-spacing: 0;
  }

  .answer,
  .partial {
    padding: 0.7rem 0.9rem;
    border-left: 4px solid var(--gold);
    background: var(--panel-raised);
    font-size: 1.2rem;
  }

  .partial {
    border-color: var(--danger);
    font-size: 1rem;
  }
</style>
