// Reading anything in full: hover over it, hold it, or press I while it has the focus.

import type { Attachment } from "svelte/attachments";
import { on } from "svelte/events";
import { input, shortcut } from "./input.svelte";

export interface Details {
  title: string;
  emblem?: string | null;
  subtitle?: string;
  flavour?: string;
  sections: { heading?: string; lines: string[] }[];
  /** Probabilities, drawn as bars under a heading. */
  odds?: { heading: string; bars: [name: string, chance: number][] };
}

const HOVER_DELAY = 500;
const HOLD_DELAY = 420;

interface Reading {
  read: () => Details | undefined;
  anchor: Element;
  /** It was held or pressed open, and not just hovered over. */
  isAskedFor: boolean;
}

class Inspection {
  open = $state.raw<Reading>();
  /** What the press under way has done to a reading. */
  #press: "opened" | "closes" | undefined;

  close(): void {
    this.open = undefined;
  }

  /** A press on the reading itself may be the start of scrolling it, so only its end closes that. */
  beginPress({ target }: PointerEvent): void {
    this.#press = this.open?.isAskedFor ? "closes" : undefined;
    if (!(target instanceof Element && target.closest("[role=tooltip]"))) this.close();
  }

  hold(reading: Reading): void {
    if (!reading.read()) return;
    this.open = reading;
    this.#press = "opened";
  }

  /** Whether the press that is ending was for reading, and so must do nothing else. */
  usesPress(): boolean {
    const press = this.#press;
    this.#press = undefined;
    if (press === "closes") this.close();
    return press !== undefined;
  }
}

export const inspection = new Inspection();

/**
 * The details open beside the nearest `data-inspect-beside`, so that they never cover a board in use,
 * and above a thing in a `data-inspect-above`, so that they leave its neighbours in view.
 */
export function inspect(read: () => Details | undefined): Attachment<HTMLElement> {
  return (element) => {
    let timer: number | undefined;
    /** A finger is down: a mouse lying idle on the same screen must not interrupt it. */
    let isTouched = false;
    const reading = (isAskedFor: boolean): Reading => {
      return { read, anchor: element.closest("[data-inspect-beside]") ?? element, isAskedFor };
    };
    const after = (delay: number, open: () => void): void => {
      clearTimeout(timer);
      timer = window.setTimeout(open, delay);
    };
    const close = (): void => {
      clearTimeout(timer);
      if (inspection.open?.read === read) inspection.close();
    };
    // What a finger has held stays open until the next touch, and what a mouse has until it leaves.
    const release = (): void => {
      clearTimeout(timer);
      isTouched = false;
    };
    const listeners = [
      on(element, "pointerenter", ({ pointerType }) => {
        if (pointerType === "mouse" && !isTouched)
          after(HOVER_DELAY, () => (inspection.open ??= reading(false)));
      }),
      on(element, "pointerdown", ({ pointerType, button }) => {
        isTouched = pointerType !== "mouse";
        if (button === 0) after(HOLD_DELAY, () => inspection.hold(reading(true)));
      }),
      on(element, "pointerup", release),
      on(element, "pointercancel", release),
      on(element, "pointerleave", ({ pointerType }) => {
        if (pointerType !== "mouse") release();
        else if (!isTouched && input.by === "mouse") close();
      }),
      on(element, "contextmenu", (event) => event.preventDefault()),
      on(element, "blur", () => input.by === "keyboard" && close()),
      on(element, "keydown", (event) => {
        if (shortcut(event) !== "i") return;
        if (inspection.open?.read === read) close();
        else inspection.open = reading(false);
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
    const stop = on(element, "click", () => {
      inspection.open = { read, anchor: element, isAskedFor: input.by !== "keyboard" };
    });
    return () => {
      stop();
      stopInspecting?.();
    };
  };
}
