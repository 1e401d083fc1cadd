// Keeping a hand's slips from counting as presses: the second half of a double click, a key that is
// held down, and the press that opens or closes a reading.

import { on } from "svelte/events";
import { input } from "./input.svelte";
import { inspection } from "./inspection.svelte";
import { wakeSound } from "./sound";

/** Safari does not count taps, so two are one double tap if they are this near in time and place. */
const DOUBLE_TAP = { milliseconds: 300, pixels: 24 };

let lastTap: MouseEvent | undefined;

function isSecondHalf(click: MouseEvent): boolean {
  if (input.by === "mouse") return click.detail % 2 === 0;
  const first = lastTap;
  const isSecond =
    !!first &&
    click.timeStamp - first.timeStamp < DOUBLE_TAP.milliseconds &&
    Math.hypot(click.clientX - first.clientX, click.clientY - first.clientY) < DOUBLE_TAP.pixels;
  lastTap = isSecond ? undefined : click;
  return isSecond;
}

/** A button with `data-repeats` means the same however often it is pressed. */
function isOnceOnly(target: EventTarget | null): boolean {
  const pressed = target instanceof Element ? target.closest("button, a") : null;
  return !!pressed && !pressed.hasAttribute("data-repeats");
}

function sift(click: MouseEvent): void {
  // The keyboard's presses and a script's have no count.
  if (click.detail === 0) return;
  const [isReading, isSecond] = [inspection.usesPress(), isSecondHalf(click)];
  if (!isReading && !(isSecond && isOnceOnly(click.target))) return;
  click.preventDefault();
  click.stopImmediatePropagation();
}

/** Gives a function that stops it. */
export function guardPresses(): () => void {
  const first = { capture: true };
  const listeners = [
    on(window, "pointermove", (event) => input.notePointer(event), first),
    on(
      window,
      "pointerdown",
      (event) => {
        input.notePointer(event);
        inspection.beginPress(event);
      },
      first,
    ),
    on(window, "pointerup", wakeSound, first),
    on(window, "click", sift, first),
    on(
      window,
      "keydown",
      (event) => {
        input.noteKey();
        wakeSound();
        if (event.repeat && event.key === "Enter" && isOnceOnly(event.target))
          event.preventDefault();
      },
      first,
    ),
  ];
  return () => listeners.forEach((stop) => stop());
}
