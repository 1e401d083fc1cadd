<!-- For each seat, whether a person or a bot plays it. -->
<script lang="ts">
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
        <option value="search">Search bot (best)</option>
        <option value="greedy">Greedy bot</option>
        <option value="random">Random bot</option>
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
