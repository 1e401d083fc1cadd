<!-- A card in poker proportions, 2.5 em wide. With nothing on its face, it shows its back. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Emblem from "./Emblem.svelte";

  interface Props {
    /** The emblem on its back. */
    back?: string;
    /** Whether it turns over as it appears. */
    flips?: boolean;
    children?: Snippet;
  }

  const { back, flips = false, children }: Props = $props();
</script>

<span class={["card", { back: !children, flips }]}>
  {#if children}
    {@render children()}
  {:else if back}
    <span class="mark"><Emblem name={back} /></span>
  {/if}
</span>

<style>
  .card {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5em;
    height: 3.5em;
    overflow: hidden;
    border-radius: 0.24em;
    color: var(--paper-ink);
    background: var(--paper);
    box-shadow: 0 0.08em 0.25em rgb(0 0 0 / 65%);
  }

  :global(.thrifty) .card {
    box-shadow: none;
  }

  .back {
    border: 0.12em solid #d9cbab;
    color: var(--gold);
    background: repeating-conic-gradient(from 45deg, #2c211a 0 25%, #1a130e 0 50%) 50% / 0.6em 0.6em;
  }

  .mark {
    font-size: 1.3em;
  }

  .flips {
    animation: flip calc(3 * var(--beat)) ease-out;
  }

  @keyframes flip {
    from {
      transform: perspective(12em) translateX(-70%) rotateY(100deg);
    }
  }
</style>
