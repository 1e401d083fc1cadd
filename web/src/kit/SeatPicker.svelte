<!-- For each seat, whether a person or a bot plays it. -->
<script lang="ts">
  import { BOTS } from "./bots";

  type Bots = (string | null)[];

  const { bots, onchange }: { bots: Bots; onchange: (bots: Bots) => void } = $props();
</script>

<div>
  {#each bots as bot, seat (seat)}
    <label>
      Player {seat + 1}
      <select
        class="button"
        value={bot ?? ""}
        onchange={(event) => onchange(bots.with(seat, event.currentTarget.value || null))}
      >
        <option value="">A person</option>
        {#each Object.entries(BOTS) as [kind, name] (kind)}<option value={kind}>
            {name}
          </option>{/each}
      </select>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
    gap: 0.5rem;
  }

  label {
    display: grid;
  }

  select {
    width: 100%;
    padding: 0 0.4rem;
    font: inherit;
  }
</style>
