<!-- What a tuning aims at. -->
<script lang="ts">
  import type { GameInfo } from "../api/wire";
  import { counted, partySizes } from "../kit/format";
  import type { LabForm } from "./state.svelte";

  let { form = $bindable(), game }: { form: LabForm; game: GameInfo } = $props();
</script>

{#each form.targets as target, nth (nth)}
  <div class="wide" role="group" aria-label="Target {nth + 1}">
    <label>
      Wins, in % <input
        class="field"
        type="number"
        min="0"
        max="100"
        step="any"
        bind:value={target.rate}
      />
    </label>
    <label>
      With
      <select class="field" bind:value={target.players}>
        <option value="">Any</option>
        {#each partySizes(game) as size (size)}<option value={size}>
            {counted(size, "player")}
          </option>{/each}
      </select>
    </label>
    {#if game.presets.length > 0}
      <label>
        On
        <select class="field" bind:value={target.preset}>
          {#each game.presets as { id, name, is_usual } (id)}<option value={is_usual ? "" : id}>
              {name}
            </option>{/each}
          {#if game.presets.every((it) => !it.is_usual)}<option value="">As printed</option>{/if}
        </select>
      </label>
    {/if}
  </div>
{/each}
<button
  type="button"
  class="button"
  onclick={() => form.targets.push({ rate: null, players: "", preset: "" })}
>
  Another target
</button>
<label>
  Rounds, if it matters <input
    class="field"
    type="number"
    min="1"
    step="any"
    bind:value={form.rounds}
  />
</label>

<style>
  div {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 0.5rem;
  }
</style>
