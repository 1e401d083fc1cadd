<!-- A game's book: its rules, the three views under the hood, and its sheets to print. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Book } from "../api/wire";
  import Credits from "../kit/Credits.svelte";
  import { route } from "../kit/route.svelte";
  import type { Paper } from "../print/paper";
  import PrintView from "../print/PrintView.svelte";
  import Diagram from "./Diagram.svelte";
  import HowItsMade from "./HowItsMade.svelte";
  import ModelText from "./ModelText.svelte";
  import Rules from "./Rules.svelte";

  interface Props {
    book: Book;
    /** The address of the rules, to which a view's name is added. */
    base: string[];
    view: string | undefined;
    paper?: Paper;
    onlyChanged?: boolean;
    back?: Snippet;
    edit?: Snippet;
  }

  const { book, base, view = "rules", paper, onlyChanged, back, edit }: Props = $props();

  const views = $derived([
    ["rules", "Rules"],
    ["diagram", "Rules diagram"],
    ...(book.sources.length > 0
      ? [
          ["model", "Model (YAML)"],
          ["made", "See how it's made"],
        ]
      : []),
    ["print", "Print and play"],
  ] as [string, string][]);
  const title = $derived(views.find(([id]) => id === view)?.[1] ?? "Rules");
</script>

<svelte:head><title>{book.game.name} · {title}</title></svelte:head>

{#snippet link([id, name]: [string, string], look: string)}
  <a class="button {look}" href={route.linkTo(...base, id)} aria-current={id === view && "page"}>
    {name}
  </a>
{/snippet}

<nav class="top-bar" aria-label="Views">
  {@render back?.()}
  {#each views as each (each[0])}{@render link(each, "quiet")}{/each}
  <span class="edit">{@render edit?.()}</span>
</nav>

{#if view === "print"}
  <PrintView {book} {paper} {onlyChanged} />
{:else}
  <main class={view}>
    {#if view === "diagram"}
      <h1>{book.game.name}: the rules diagram</h1>
      <Diagram rules={book.rules} />
    {:else if view === "model"}
      <h1>{book.game.name}: the model</h1>
      {#each book.sources as source (source.name)}<ModelText {source} />{/each}
    {:else if view === "made"}
      <h1>{book.game.name}: how it's made</h1>
      <HowItsMade {book} />
    {:else}
      <Rules {book}>
        {#each views.slice(1) as each (each[0])}{@render link(each, "")}{/each}
        {@render edit?.()}
      </Rules>
    {/if}
    <Credits />
  </main>
{/if}

<style>
  nav {
    flex-wrap: wrap;
    padding: 0.2rem 0.5rem;
  }

  nav .button[aria-current="page"] {
    color: var(--gold);
    text-decoration: underline;
    text-underline-offset: 0.4em;
  }

  .edit {
    margin-left: auto;
  }

  main {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2rem;
    max-width: 66rem;
    margin: auto;
    padding: 2rem 1rem;
    overflow-wrap: anywhere;
  }

  main:is(.made, .diagram) {
    max-width: 90rem;
  }

  h1 {
    color: var(--gold);
    font-size: 1.8rem;
  }

  @media print {
    nav {
      display: none;
    }
  }
</style>
