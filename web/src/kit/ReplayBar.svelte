<!-- Watching a finished game again: play, step and scrub. -->
<script lang="ts">
  import Emblem from "./Emblem.svelte";
  import type { Session } from "./session.svelte";
  import { settings } from "./settings.svelte";

  const { session, moment }: { session: Session; moment: number } = $props();

  const last = $derived(session.position.moment);
  const playing = $derived(session.isRolling);
  /** Where the player has asked to go, until the table is free to go there. */
  let wanted = $state<number | "out">();

  function go(to: number | "out"): void {
    session.isRolling = false;
    wanted = to === "out" ? to : Math.min(Math.max(to, 0), last);
    session.playback.skip();
  }

  $effect(() => {
    if (session.busy) return;
    if (wanted !== undefined) {
      void (wanted === "out" ? session.refresh() : session.seek(wanted));
      wanted = undefined;
    } else if (playing && moment < last && !session.notice) {
      const timer = setTimeout(() => void session.seek(moment + 1), 250 + 450 * settings.pace);
      return () => clearTimeout(timer);
    } else {
      session.isRolling = false;
    }
  });
</script>

<input
  type="range"
  aria-label="Choice"
  max={last}
  value={typeof wanted === "number" ? wanted : moment}
  oninput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
/>
<div>
  <button class="button" aria-label="Step back" data-repeats onclick={() => go(moment - 1)}>
    <Emblem name="previous-button" />
  </button>
  <button
    class="button"
    aria-label={playing ? "Pause" : "Play"}
    onclick={() => (session.isRolling = !playing)}
  >
    <Emblem name={playing ? "pause-button" : "play-button"} />
  </button>
  <button class="button" aria-label="Step on" data-repeats onclick={() => go(moment + 1)}>
    <Emblem name="next-button" />
  </button>
  <button class="button" onclick={() => go("out")}>Done</button>
  {#if session.opensAsReplay && self === top}<button class="button" onclick={() => history.back()}>
      Leave
    </button>{/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.3rem;
  }

  input {
    flex: 1 0 14rem;
    height: 28px;
    margin: 0;
    align-self: center;
    accent-color: var(--gold);
  }
</style>
