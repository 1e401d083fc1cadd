<!-- A quick simulation of the copy. -->
<script lang="ts">
  import { api, explain } from "../api/client";
  import Dialog from "../kit/Dialog.svelte";
  import { counted, percent, tenths } from "../kit/format";

  const { id, players, onclose }: { id: string; players: number; onclose: () => void } = $props();
</script>

<Dialog title="Simulation" {onclose}>
  {#await api.trial(id, { players })}
    <p role="status">The bot is playing…</p>
  {:then { games, bot, win_rate, ci95, mean_rounds, endings, unfinished }}
    <p>
      The <strong>{bot}</strong> bot played {games.toLocaleString("en")} games with {counted(
        players,
        "player",
      )}.
      {#if unfinished < games}
        It won <strong>{percent(win_rate)}</strong> (95% interval: {percent(ci95[0])} to {percent(
          ci95[1],
        )}).
      {/if}
      A game lasted {tenths(mean_rounds)} rounds on average.
    </p>
    <ul>
      {#each endings as ending (ending.id)}
        <li>
          <strong>{percent(ending.games / games)}</strong>
          {ending.result === "win" ? "won" : "lost"}: {ending.says}
        </li>
      {/each}
      {#if unfinished > 0}<li><strong>{percent(unfinished / games)}</strong> never ended</li>{/if}
    </ul>
    <p class="soft">For a longer run: <code>undercroft sim {id} --bot {bot} --games 10000</code></p>
  {:catch error}
    <p role="alert">{explain(error)}</p>
  {/await}
  {#snippet actions()}<button class="button" onclick={onclose}>Close</button>{/snippet}
</Dialog>
