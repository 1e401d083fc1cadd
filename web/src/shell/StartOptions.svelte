<!-- The parameters that a game offers when a table is started. -->
<script lang="ts">
  import type { Param } from "../api/wire";

  interface Props {
    offered: Param[];
    /** The values that the player has changed. */
    chosen: Partial<Record<string, number>>;
    onchange: (id: string, value: number) => void;
  }

  const { offered, chosen, onchange }: Props = $props();
</script>

<details>
  <summary>Start somewhere else</summary>
  <div>
    {#each offered as { id, name, value, min, max, options, is_switch } (id)}
      <label>
        <span class="clipped">{name}</span>
        {#if is_switch || options.length > 0}
          {const least = $derived(is_switch ? 0 : min)}
          <select
            class="button"
            value={chosen[id] ?? value}
            onchange={(event) => onchange(id, Number(event.currentTarget.value))}
          >
            {#each is_switch ? ["No", "Yes"] : options as option, nth (nth)}
              <option value={least + nth}>{option}</option>
            {/each}
          </select>
        {:else}
          <input
            class="button"
            type="number"
            name={id}
            required
            {value}
            {min}
            {max}
            oninput={(event) => onchange(id, event.currentTarget.valueAsNumber)}
          />
        {/if}
      </label>
    {/each}
  </div>
</details>

<style>
  summary {
    margin-top: -0.5rem;
    padding: 0.7rem 0;
    color: var(--gold);
    cursor: pointer;
  }

  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }

  label {
    display: grid;
  }

  input,
  select {
    width: 100%;
    padding: 0 0.4rem;
    font: inherit;
  }
</style>
