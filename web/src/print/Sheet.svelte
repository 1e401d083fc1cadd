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
    /* Rounding must never carry a sliver over onto another page. */
    height: calc(var(--page-height) - 0.4mm);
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

  /* Safari shrinks every page to fit anything that is wider than its own margins leave. */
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
