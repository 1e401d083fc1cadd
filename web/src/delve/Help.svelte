<!-- How to read the table and work it. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import Legend from "../kit/Legend.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const LEGEND: [string, string][] = [
    ["card-discard", "Cards in hand · discarded · lost"],
    ["card-random", "Cards left in a modifier deck"],
    ["stone-pile", "Rubble"],
    ["wolf-trap", "A trap"],
    ["two-coins", "Coins"],
    ["stairs", "An exit"],
  ];
</script>

<Dialog title="At the table" {onclose}>
  <Legend entries={LEGEND} />
  <p>
    Press <strong>two cards</strong> for each hero. On its turn, press the <strong>halves</strong>
    to use, and then a <strong>gold-edged hex</strong> to move or to aim. A figure's red number is its
    hit points.
  </p>
  <p>
    A <strong>dotted line</strong> is where a monster would then walk, and a
    <strong>red line</strong> its attack. With two people at one screen,
    <strong>Cover hands</strong> hides each hand until its owner asks for it. On a phone, that is under
    Table.
  </p>
  <p class="soft">
    Hover over anything, or hold it, to read all of it. Arrow keys move about the map. The number
    keys pick a hero; I reads, U undoes and Esc cancels.
  </p>
  {#snippet actions()}<button class="button primary" onclick={onclose}>Close</button>{/snippet}
</Dialog>
