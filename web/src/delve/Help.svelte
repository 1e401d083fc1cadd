<!-- How to read the table and work it. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import Legend from "../kit/Legend.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const LEGEND: [string, string][] = [
    ["card-discard", "Cards in hand · discarded · lost"],
    ["card-random", "Cards left in a modifier deck"],
    ["broadsword", "Attack one enemy"],
    ["spinning-sword", "Attack every enemy in reach"],
    ["triangle-target", "Attack a triangle of hexes"],
    ["crosshair", "Its range"],
    ["walking-boot", "Move"],
    ["health-normal", "Heal a hero"],
    ["hearts", "Heal yourself"],
    ["round-star", "Experience"],
    ["card-burn", "The card is lost"],
    ["stone-pile", "Rubble"],
    ["wolf-trap", "A trap"],
    ["two-coins", "Coins, or looting them"],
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
    <strong>red arrow</strong> its attack, with a ? if a draw could change that. An underlined line
    of a card has its items counted. With two people at one screen,
    <strong>Cover hands</strong> hides each hand until its owner asks for it. On a phone, that is under
    Table.
  </p>
  <p class="soft">
    Hover over anything, or hold it, to read all of it. Arrow keys move about the map. The number
    keys pick a hero; I reads, U undoes and Esc cancels.
  </p>
  {#snippet actions()}<button class="button primary" onclick={onclose}>Close</button>{/snippet}
</Dialog>
