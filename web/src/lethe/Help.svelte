<!-- How to read the table and work it. -->
<script lang="ts">
  import Dialog from "../kit/Dialog.svelte";
  import Legend from "../kit/Legend.svelte";

  const { onclose }: { onclose: () => void } = $props();

  const LEGEND: [string, string][] = [
    ["hearts", "Wounds it can still take"],
    ["broadsword", "Attack; in gold, as it will be"],
    ["shield", "Armor: taken off all damage"],
    ["dodge", "Dodge: the roll that avoids an attack"],
    ["magic-swirl", "Power: counts where a card names it"],
    ["trample", "Trample: excess damage goes on"],
    ["round-star", "Boosted, or Level 2"],
    ["laurels", "The lead"],
  ];
</script>

<Dialog title="At the table" {onclose}>
  <Legend entries={LEGEND} />
  <p>
    A <strong>lifted card</strong> sells you one of its dice. Press a <strong>ringed die</strong> to
    plan it, then its target on a <strong>dashed pad</strong>. Press it again to pick it up, or
    press its token to empower it. Each die that you take back is one of the turn's
    <strong>edits</strong>. Nothing happens until <strong>Fight</strong>, and
    <strong>Fight and Attack</strong> goes straight on to your attacks.
  </p>
  <p>
    An enemy <strong>lunges</strong> when it attacks, and the <strong>brightened</strong> hero or
    ally will block. <strong>Block the rest</strong> has it take every attack that is left, but
    stops before a fall or a Dodge roll. <strong>Numbered arrows</strong> show what has just landed.
  </p>
  <p class="soft">
    Hover over anything, or hold it, to read all of it. Arrow keys move about the table. The number
    keys press dice, P the potion, F the dock and A its second button; I reads, U undoes and Esc
    skips.
  </p>
  {#snippet actions()}<button class="button primary" onclick={onclose}>Close</button>{/snippet}
</Dialog>
