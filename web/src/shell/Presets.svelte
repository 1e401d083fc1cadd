<!-- A game's presets. Their measured win rates hold only for a game that nobody has edited. -->
<script lang="ts">
  import type { GameEntry, Preset } from "../api/wire";

  interface Props {
    entry: GameEntry;
    players: number;
    /** It starts where the measured games did. */
    isAsMeasured: boolean;
    /** Missing for the game as it is printed. */
    chosen: string | undefined;
  }

  let { entry, players, isAsMeasured, chosen = $bindable() }: Props = $props();

  const { presets } = $derived(entry.game);

  function rate({ measured }: Preset): string {
    if (!measured || !isAsMeasured || entry.is_copy || entry.path) return "";
    return `${measured.bot} bot wins ${measured.wins[players - entry.game.min_players] ?? measured.wins[0]}%`;
  }
</script>

{#snippet option(value: string | undefined, name: string, note: string)}
  <label class="button option">
    <input
      type="radio"
      name="preset"
      checked={chosen === value}
      onchange={() => (chosen = value)}
    />
    {name}
    <small class="soft">{note}</small>
  </label>
{/snippet}

<div role="radiogroup" aria-label="Difficulty">
  {#if !presets.some(({ is_usual }) => is_usual)}{@render option(undefined, "As printed", "")}{/if}
  {#each presets as preset (preset.id)}
    {@render option(preset.is_usual ? undefined : preset.id, preset.name, rate(preset))}
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }

  label {
    flex: 1 1 5rem;
    flex-direction: column;
    gap: 0;
    padding: 0.2rem 0.4rem;
    text-align: center;
    white-space: normal;
  }

  small {
    font-weight: 400;
  }
</style>
