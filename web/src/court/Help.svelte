<!-- The game in brief, from its model, and how to read and work the table. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import { useCourt } from "./court.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const { session } = useCourt();
  const { game } = session;
</script>

<Dialog title={game.name} {onclose}>
  <p>{game.summary} {session.position.ask?.tip ?? ""}</p>
  <ul>
    {#each game.endings as { result, says }, index (index)}
      <li><strong>{result === "win" ? "You win" : "You lose"}</strong> when {says}.</li>
    {/each}
  </ul>
  <section>
    <h3 class="heading">Reading the board</h3>
    <ul>
      <li>A gold dot is a move, and a ring is a target. Pointing at one previews it.</li>
      <li>A move that can be undone takes one click. Anything else, and any tap, takes two.</li>
      <li>
        To step and strike, press the step and the enemy. Diamonds are other steps to strike from.
      </li>
      <li>A hatched tile is threatened, with one fang for each enemy that would attack it.</li>
      <li>A solid red arrow is a coming attack. A dotted one is an enemy closing in.</li>
      <li>
        Hover over anything, or hold it, to read all of it. Why? in the log explains a ruling.
      </li>
    </ul>
  </section>
  <section>
    <h3 class="heading">Keys</h3>
    <p>
      <kbd>Arrows</kbd> and <kbd>Enter</kbd> work the board. <kbd>1</kbd>–<kbd>4</kbd> pick a
      member,
      <kbd>H</kbd> holds, <kbd>I</kbd> inspects, <kbd>U</kbd> undoes, and <kbd>Esc</kbd> cancels or skips.
    </p>
  </section>
  {#snippet actions()}
    <button class="button primary" onclick={onclose}>Back to the table</button>
  {/snippet}
</Dialog>

<style>
  kbd {
    padding: 0 0.3em;
    border: 1px solid var(--line);
    border-radius: 0.25em;
    background: var(--well);
    font: inherit;
  }
</style>
