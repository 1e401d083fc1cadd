<!-- Hit points as a bar. The number always stands beside it, so it is not read out. -->
<script lang="ts">
  const {
    value,
    full,
    hostile = false,
  }: { value: number; full: number; hostile?: boolean } = $props();
</script>

<span class={["meter", { hostile, low: value * 3 <= full }]} aria-hidden="true">
  <span style:width="{(100 * value) / Math.max(1, full)}%"></span>
</span>

<style>
  .meter {
    --fill: #6fb873;
    display: block;
    height: 0.36em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--well);
    box-shadow: 0 0 0 1px rgb(0 0 0 / 60%);
  }

  .low {
    --fill: #e8a33d;
  }

  .hostile {
    --fill: #d4553f;
  }

  .meter span {
    display: block;
    height: 100%;
    background: linear-gradient(rgb(255 255 255 / 22%), transparent) var(--fill);
    transition: width calc(4 * var(--beat));
  }
</style>
