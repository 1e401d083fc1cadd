// What every table does by itself.

import { onDestroy, untrack } from "svelte";
import type { Session } from "./session.svelte";
import { settings } from "./settings.svelte";

/** The milliseconds before each of a bot's intentions, at normal speed. */
const BREATH = 500;

/**
 * Takes each choice that `forced` gives, lets the bots play, keeps up with the other players, and
 * stops the playback when the table is left.
 */
export function runByItself(session: Session, forced: () => { id: string } | undefined): void {
  $effect(() => {
    const choice = forced();
    if (choice && session.room.version <= session.position.version)
      untrack(() => void session.chooseUnasked(choice.id));
  });
  $effect(() => untrack(() => session.room.attend()));
  $effect(() => {
    if (session.isBehind) untrack(() => void session.catchUp());
  });
  $effect(() => {
    const { isBotsTurn, busy, paused, notice, replaying } = session;
    if (!isBotsTurn || busy || paused || notice || replaying !== undefined) return;
    if (session.room.isWatching || session.room.version > session.position.version) return;
    const timer = setTimeout(() => void session.moveBot(), BREATH * settings.pace);
    return () => clearTimeout(timer);
  });
  onDestroy(() => session.playback.skip());
}
