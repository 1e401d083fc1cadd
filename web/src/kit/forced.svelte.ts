// What every table does by itself.

import { onDestroy, untrack } from "svelte";
import type { Session } from "./session.svelte";

/** Takes each choice that `forced` gives, and stops the playback when the table is left. */
export function runByItself(session: Session, forced: () => { id: string } | undefined): void {
  $effect(() => {
    const choice = forced();
    if (choice) untrack(() => void session.choose(choice.id));
  });
  onDestroy(() => session.playback.skip());
}
