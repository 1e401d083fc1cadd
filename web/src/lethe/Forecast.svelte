<!-- What the choice in hand would do to one figure, as a tag on its plate. -->
<script lang="ts">
  import Emblem from "../kit/Emblem.svelte";
  import { percent, span } from "../kit/format";
  import { type Figure, useLethe } from "./lethe.svelte";

  const { figure }: { figure: Figure } = $props();

  const { controls, box } = useLethe();

  const effects = $derived(controls.preview?.effects.filter((it) => it.figure === figure.id) ?? []);
  const dodge = $derived(
    controls.preview?.packets.find(({ target }) => target === figure.id)?.dodge ?? 0,
  );
</script>

{#if effects.length > 0}
  <span class="forecast">
    {#each effects as effect, nth (nth)}
      <span class={effect.kind}>
        {#if effect.kind === "status"}
          <Emblem name={box.status(effect.status).emblem ?? "sparkles"} />
        {/if}
        {effect.kind !== "damage" ? "+" : effect.most > 0 ? "−" : ""}{span(
          effect.least,
          effect.most,
        )}
        {#if effect.falls > 0}<Emblem name="skull-crack" />{/if}
        {#if effect.kind === "damage" && dodge > 0}
          <small>{percent(1 - dodge)}</small>
        {:else if effect.falls > 0 && effect.falls < 1}
          <small>{percent(effect.falls)}</small>
        {:else if effect.chance < 1}
          <small>{percent(effect.chance)}</small>
        {/if}
      </span>
    {/each}
  </span>
{/if}

<style>
  .forecast {
    position: absolute;
    z-index: 3;
    top: 1.15rem;
    right: -0.2rem;
    display: grid;
    justify-items: end;
    gap: 1px;
    font-size: 0.9rem;
  }

  :global(:is(.hero, .boss)) .forecast {
    top: 0.1rem;
    grid-auto-flow: column;
  }

  :global(.boss) .forecast {
    top: 62%;
    right: 47%;
  }

  :global(.ally) .forecast {
    top: 0.3rem;
  }

  :global(.narrow .front) .forecast {
    top: 1.5rem;
  }

  :global(.narrow .hero) .forecast {
    top: auto;
    bottom: 0.55rem;
  }

  .forecast > span {
    display: flex;
    align-items: center;
    gap: 0.1em;
    padding: 0.08em 0.3em;
    border-radius: 0.3em;
    color: #10202a;
    background: #cfe6fb;
    box-shadow: 0 0.1em 0.25em #000;
    font-weight: 700;
    white-space: nowrap;
  }

  small {
    display: flex;
    align-items: center;
    margin-left: 0.2em;
    padding-left: 0.3em;
    border-left: 1px solid;
  }

  .forecast > .damage {
    color: #fff;
    background: #b3301e;
  }

  .forecast > .healing {
    background: #a3dba0;
  }
</style>
