// Acts events out: cards fly from where they lay, dice tumble, and places flash.

import { tick } from "svelte";
import type { EngineEvent, View } from "../api/wire";
import type { Animator } from "../kit/animator";
import { type NarratedEvent, zoneIn } from "../kit/events";
import type { Playback } from "../kit/playback.svelte";
import { settings } from "../kit/settings.svelte";
import { findSpot } from "../kit/spots";
import { cardSpot, zoneSpot } from "../kit/choosing.svelte";
import type { TabletopEvent, TabletopView } from "./wire";

type CardMoved = Extract<EngineEvent, { kind: "card_moved" }>;

const FLIGHT = 380;
const isStill = matchMedia("(prefers-reduced-motion: reduce)");

function animate(element: Element | undefined, frames: Keyframe[]): Animation | undefined {
  if (isStill.matches) return undefined;
  return element?.animate(frames, { duration: FLIGHT * settings.pace, easing: "ease-out" });
}

/** A copy flies, since the felt and the hand each clip what is in them. */
function fly(card: Element | undefined, from: DOMRect | undefined): void {
  if (!(card instanceof HTMLElement) || !from || isStill.matches) return;
  const [to, copy] = [card.getBoundingClientRect(), card.cloneNode(true) as HTMLElement];
  Object.assign(copy, { inert: true }).removeAttribute("data-spot");
  Object.assign(copy.style, {
    position: "fixed",
    zIndex: 15,
    left: `${to.left}px`,
    top: `${to.top}px`,
    fontSize: getComputedStyle(card).fontSize,
  });
  document.body.append(copy);
  const [x, y] = [from.x + from.width / 2 - to.width / 2, from.y + from.height / 2 - to.height / 2];
  const away = { translate: `${x - to.x}px ${y - to.y}px`, scale: from.height / to.height };
  animate(card, [{ opacity: 0 }, { opacity: 0 }]);
  const landed = (): void => copy.remove();
  animate(copy, [away, { translate: "0 0", scale: 1 }])?.finished.then(landed, landed);
}

export class TabletopAnimator implements Animator<TabletopView, TabletopEvent> {
  /** Where the latest card went, since a run of them is hurried. */
  #lastWay = "";

  async perform(
    event: NarratedEvent<TabletopEvent>,
    view: View<TabletopView>,
    clock: Playback,
  ): Promise<number> {
    switch (event.kind) {
      case "card_moved":
        return this.#move(event, view, clock);
      case "dice_rolled":
        clock.sound(event.dice.length > 2 ? "handful" : "dice");
        for (const [pile, position, side] of event.dice) {
          zoneIn(view, pile)?.cards?.splice(position - 1, 1, side);
          const tumble = [{ rotate: "-300deg", scale: 0.4 }, { rotate: "0deg" }];
          if (!clock.hurried) animate(findSpot(cardSpot(pile, position)), tumble);
        }
        return 650;
      case "card_seen":
        return 120;
      case "rolled":
        clock.sound("dice");
        return 500;
      case "overflowed":
        clock.sound("hit");
        if (!clock.hurried)
          animate(findSpot(event.place), [{ boxShadow: "0 0 2rem 1rem #f53" }, {}]);
        return 450;
      case "attribute":
        if (event.id === "place") clock.sound("step");
        return event.minor ? 0 : 260;
      case "counter":
      case "reshuffled":
      case "entered":
      case "left":
        return 260;
      default:
        return 0;
    }
  }

  async #move(event: CardMoved, view: View<TabletopView>, clock: Playback): Promise<number> {
    const [from, to] = [zoneIn(view, event.from), zoneIn(view, event.to)];
    const known = from?.known?.findLastIndex(({ card }) => card === event.card) ?? -1;
    from?.known?.splice(known, 1);
    to?.known?.push({ card: event.card, clues: [] });
    if (clock.hurried || !to) return 0;
    const source = findSpot(zoneSpot(event.from));
    const all = [...(source?.querySelectorAll<HTMLElement>("[data-card]") ?? [])];
    const was = all.findLast(({ dataset }) => dataset.card === event.card) ?? all.at(-1) ?? source;
    const box = was?.getBoundingClientRect();
    await tick();
    fly(findSpot(cardSpot(event.to, to.count)), box);
    clock.sound("card");
    const [before, way] = [this.#lastWay, `${zoneSpot(event.from)} ${zoneSpot(event.to)}`];
    this.#lastWay = way;
    return way === before ? 70 : 300;
  }

  settle(): void {
    this.#lastWay = "";
  }
}
