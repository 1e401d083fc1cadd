// What every table does by itself.

import { onDestroy, untrack } from "svelte";
import type { Session } from "./session.svelte";
import { settings } from "./settings.svelte";

/** The milliseconds before each of a bot's intentions, at normal speed. */
const BREATH = 500;

/**
 * Takes each choice that `forced` gives, lets the bots play, and stops the playback when the table
 * is left.
 */
export function runByItself(session: Session, forced: () => { id: string } | undefined): void {
  $effect(() => {
    const choice = forced();
    if (choice) untrack(() => void session.choose(choice.id));
  });
  $effect(() => {
    const { isBotsTurn, busy, paused, notice, replaying } = session;
    if (!isBotsTurn || busy || paused || notice || replaying !== undefined) return;
    const timer = setTimeout(() => void session.moveBot(), BREATH * settings.pace);
    return () => clearTimeout(timer);
  });
  onDestroy(() => session.playback.skip());
}
