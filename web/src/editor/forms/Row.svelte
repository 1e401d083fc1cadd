<!-- A label with its control beside it, or with several beneath it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Press from "./Press.svelte";

  interface Props {
    label: string;
    about?: string;
    isBlock?: boolean;
    onremove?: () => void;
    children: Snippet;
  }

  const { label, about, isBlock = false, onremove, children }: Props = $props();
</script>

<div
  class={["row", { block: isBlock }]}
  role={isBlock ? "group" : undefined}
  aria-label={isBlock ? label : undefined}
>
  <span>
    {label}{#if about}<small class="soft">{about}</small>{/if}
  </span>
  <div class="control">{@render children()}</div>
  {#if onremove}<Press label="Remove {label}" sign="×" onclick={onremove} />{/if}
</div>

<style>
  .row {
    display: grid;
    grid-template: "label control remove" / minmax(0, 2fr) minmax(0, 3fr) 1.7rem;
    align-items: center;
    gap: 0 0.4rem;
    min-height: 2.1rem;
  }

  .control {
    display: grid;
    grid-area: control;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
  }

  .block {
    grid-template: "label remove" 2.1rem "control control" / minmax(0, 1fr) 1.7rem;
  }

  .block > span {
    color: var(--gold);
    font-weight: 700;
  }

  .block > .control {
    padding-left: 0.5rem;
    border-left: 2px solid var(--line);
  }

  small {
    display: block;
  }

  .control > :global([type="checkbox"]) {
    width: 1.5rem;
    height: 1.5rem;
    margin: 0;
  }
</style>
