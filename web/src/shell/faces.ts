// For each ruleset, what draws the cards that its table draws. Other cards are its children.

import type { Component as View, Snippet } from "svelte";
import type { Book, Component, GameInfo } from "../api/wire";
import CourtFace from "../court/CourtFace.svelte";
import DelveFace from "../delve/DelveFace.svelte";
import LetheFace from "../lethe/LetheFace.svelte";
import LethePrimer from "../lethe/Primer.svelte";
import TabletopFace from "../tabletop/TabletopFace.svelte";

export interface FaceProps {
  game: GameInfo;
  item: Component;
  children: Snippet;
}

export const faces: Partial<Record<string, View<FaceProps>>> = {
  court: CourtFace,
  delve: DelveFace,
  lethe: LetheFace,
  tabletop: TabletopFace,
};

/** What the rules page shows of a family's table before it tells the steps. */
export const primers: Partial<Record<string, View<{ book: Book }>>> = { lethe: LethePrimer };
