<!-- One side of a sheet of paper, with what is on it in the middle. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    title?: string;
    note?: string;
    /** It is to be cut up, so nothing may be printed behind it. */
    blankBack?: boolean;
    children: Snippet;
  }

  const { title, note, blankBack = false, children }: Props = $props();
</script>

<div class={["sheet", { titled: title }]}>
  {#if title}<p><strong>{title}.</strong> {note}</p>{/if}
  {@render children()}
</div>
{#if blankBack}<div class="sheet blank"></div>{/if}

<style>
  .sheet {
    display: grid;
    place-content: center;
    justify-items: center;
    width: var(--page-width);
    aspect-ratio: var(--page-shape);
    /* Three cards. */
    min-height: 266.7mm;
    overflow: hidden;
    break-after: page;
  }

  .titled {
    align-content: start;
    gap: 2mm;
    padding-top: 10mm;
  }

  p {
    max-width: 190mm;
    font-size: 9pt;
    text-align: center;
  }

  /* For a browser that lays the page out inside margins of its own. */
  @media print {
    .sheet {
      max-width: 100%;
    }
  }

  @media screen {
    .blank {
      display: none;
    }
  }
</style>
