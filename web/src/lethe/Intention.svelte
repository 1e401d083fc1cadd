<!-- An enemy's die, and what its face does. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { type Figure, useLethe } from "./lethe.svelte";

  const { figure }: { figure: Figure } = $props();

  const { animator } = useLethe();
</script>

<span class={["intention", figure.side]}>
  {#if figure.intends}
    <span
      class={[
        "die",
        { tumbles: animator.tumbling.includes(figure.id), six: figure.intention === 6 },
      ]}
    >
      <Emblem name={figure.intends.emblem ?? "skull-crack"} />
    </span>
    <span class="words"><strong>{figure.intends.name}.</strong> {figure.intends.text}</span>
  {:else}
    <span class="words">Waits.</span>
  {/if}
</span>

<style>
  .intention {
    display: flex;
    align-items: center;
    gap: 0.3rem;
    height: 100%;
  }

  .die {
    flex: none;
    padding: 0.13em;
    border-radius: 0.2em;
    color: #f3e9ff;
    background: #54407a;
    box-shadow: 0 0.08em 0 #120c1c;
    font-size: 1.2rem;
  }

  .six {
    color: #2b1a04;
    background: #eba94b;
  }

  .tumbles {
    animation: tumble calc(3.5 * var(--beat)) ease-out;
  }

  .words {
    display: -webkit-box;
    overflow: hidden;
    color: var(--ink-soft);
    font-size: max(0.76rem, 11.5px);
    line-height: 1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  strong {
    color: var(--ink);
  }

  /* On a minion's narrow plate the words run on under the die. */
  .minion {
    display: block;
    overflow: hidden;
    font-size: max(0.76rem, 11.5px);
    line-height: 1;
  }

  .minion .die {
    float: left;
    margin-right: 0.25rem;
    font-size: 1.1rem;
  }

  .minion .words {
    display: inline;
  }

  .boss .die {
    font-size: 1.8rem;
  }

  .boss .words {
    font-size: 0.9rem;
  }

  @container place (min-width: 10.5rem) {
    :global(.wide) .minion {
      display: flex;
    }

    :global(.wide) .minion .die {
      margin: 0;
      font-size: 1.6rem;
    }

    :global(.wide) .minion .words {
      font-size: 0.88rem;
    }
  }

  @container place (max-width: 5.8rem) {
    .minion .die {
      margin: 0;
    }

    .minion .die + .words {
      display: none;
    }
  }

  :global(.narrow) .die {
    font-size: 1.05rem;
  }

  :global(.narrow) .words {
    font-size: max(0.76rem, 11.5px);
  }

  @keyframes tumble {
    from {
      transform: translateY(-0.8em) rotate(-540deg) scale(0.3);
    }
  }
</style>
