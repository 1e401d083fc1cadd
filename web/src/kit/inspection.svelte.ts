// Reading anything in full: hover over it, hold it, or press I while it has the focus.

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { shortcut } from "./input.svelte";

export interface Details {
  title: string;
  emblem?: string | null;
  subtitle?: string;
  sections: { heading?: string; lines: string[] }[];
  /** Probabilities, drawn as bars under a heading. */
  odds?: { heading: string; bars: [name: string, chance: number][] };
}

const HOVER_DELAY = 500;
const HOLD_DELAY = 420;

class Inspection {
  open = $state.raw<{ read: () => Details | undefined; anchor: Element }>();

  close(): void {
    this.open = undefined;
  }
}

export const inspection = new Inspection();

/** The details open beside the nearest `data-inspect-beside`, so that they never cover a board in use. */
export function inspect(read: () => Details | undefined): Attachment<HTMLElement> {
  return (element) => {
    let timer: number | undefined;
    let held = false;
    /** A finger is down: a mouse lying idle on the same screen must not interrupt it. */
    let pressed = false;
    const open = (): void => {
      inspection.open = { read, anchor: element.closest("[data-inspect-beside]") ?? element };
    };
    const close = (): void => {
      clearTimeout(timer);
      if (inspection.open?.read === read) inspection.close();
    };
    const leave = ({ pointerType }: PointerEvent): void => {
      if (pointerType === "mouse" && pressed) return;
      pressed = false;
      if (!held) close();
    };
    const listeners = [
      on(element, "pointerenter", ({ pointerType }) => {
        if (pointerType !== "mouse" || pressed) return;
        timer = window.setTimeout(open, HOVER_DELAY);
      }),
      on(element, "pointerdown", ({ pointerType }) => {
        close();
        held = false;
        pressed = pointerType !== "mouse";
        if (!pressed) return;
        timer = window.setTimeout(() => {
          held = true;
          open();
        }, HOLD_DELAY);
      }),
      // After a hold the details stay until the next touch, and the release is not a press.
      on(element, "pointerleave", leave),
      on(element, "pointercancel", leave),
      on(element, "click", (event) => held && event.stopImmediatePropagation(), { capture: true }),
      on(element, "contextmenu", (event) => event.preventDefault()),
      on(element, "blur", close),
      on(element, "keydown", (event) => {
        held = false;
        if (shortcut(event) !== "i") return;
        if (inspection.open?.read === read) close();
        else open();
      }),
    ];
    return () => {
      close();
      listeners.forEach((stop) => stop());
    };
  };
}

/** As `inspect`, for a button that has nothing else to do, and so opens its details at a press too. */
export function inspectOnPress(read: () => Details | undefined): Attachment<HTMLElement> {
  return (element) => {
    const stopInspecting = inspect(read)(element);
    const stop = on(element, "click", () => (inspection.open = { read, anchor: element }));
    return () => {
      stop();
      stopInspecting?.();
    };
  };
}
