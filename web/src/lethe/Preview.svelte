<!-- The plan's entries with their costs, and what the choice in hand would do. -->
<script lang="ts">
  import { useLethe } from "./lethe.svelte";
  import { outcomeLines, previewLines } from "./words";

  /** One that `isWhole` takes all the room that it needs. */
  const { isWhole = false }: { isWhole?: boolean } = $props();

  const lethe = useLethe();
  const { box, controls } = lethe;

  const FIZZLES = {
    no_target: "finds no target",
    no_slot: "finds no free slot",
    barred: "could not be used by then",
    no_effect: "does nothing",
    no_energy: "cannot be paid for",
  };

  const preview = $derived(controls.preview);
  const isPlanning = $derived(lethe.turn.stage === "planning");
  const lines = $derived(preview ? previewLines(lethe, preview) : []);
  const attack = $derived(
    isPlanning && preview === lethe.outlook?.previews.fight
      ? lethe.outlook?.previews.attack
      : undefined,
  );
  const attackLines = $derived(attack ? outcomeLines(lethe, attack) : []);
</script>

{#if preview && lines.length + attackLines.length + preview.entries.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class={["panel", { whole: isWhole }]} aria-label="Preview" tabindex="0">
    {#if preview.entries.length > 0 || !isPlanning}
      <h2 class="heading">
        {isPlanning ? "Fight" : "If you do"} · {preview.after ? "exact" : "by the dice"}
      </h2>
    {/if}
    <ol>
      {#each preview.entries as { source, cost, fizzle }, nth (source)}
        <li>
          <strong>{nth + 1}. {box.card(lethe.cardOf(source) ?? "").name}</strong>
          <span class={fizzle ? "idle" : "soft"}>
            {fizzle ? FIZZLES[fizzle] : `${cost} energy`}
          </span>
        </li>
      {/each}
    </ol>
    {#each lines as line, nth (nth)}<p>{line}</p>{/each}
    {#if attackLines.length > 0}
      <h2 class="heading">Then Attack</h2>
      {#each attackLines as line, nth (nth)}<p class="soft">{line}</p>{/each}
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 55%;
    padding: 0.35rem 0.6rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
    font-size: 0.92rem;
    line-height: 1.15;
    outline-offset: -3px;
  }

  .whole {
    max-height: none;
    font-size: 1rem;
  }

  li {
    display: flex;
    justify-content: space-between;
  }

  .idle {
    color: var(--danger);
  }

  p + .heading {
    margin-top: 0.35rem;
  }
</style>
