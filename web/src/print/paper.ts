// Sharing a game's components out over sheets of paper. Lengths are in millimetres.

import type { Component, ComponentGroup, PrintedMap } from "../api/wire";
import { extent } from "../kit/cells";
import type { Back, Deck } from "./decks";

export const PAPERS = {
  a4: { name: "A4", width: 210, height: 297 },
  letter: { name: "Letter", width: 215.9, height: 279.4 },
};
export type Paper = keyof typeof PAPERS;

/** What fits inside the margins of either paper. */
export const AREA = { width: 192, height: 246 };
export const CARD = { width: 63.5, height: 88.9, across: 3, down: 3 };
export const TOKEN = { size: 21, across: 8, down: 10 };
/** A face fits a blank die of 16 mm. */
export const STICKER = { size: 14, across: 2, down: 14 };
const CELL = { hex: 29, square: 24 };
/** The parts of a map share this much, to glue by. */
const OVERLAP = 8;

export interface Cutout {
  item: Component;
  /** From 1, where copies are told apart. */
  number?: number;
  /** How many a counter stands for, if not one. */
  worth?: number;
}

export interface CardCutout {
  item: Component;
  back: Back;
}

export interface MapPart {
  item: Component;
  map: PrintedMap;
  /** As x, y, width and height, in cells. */
  part: number[];
  width: number;
  place: string;
}

function inSheets<T>(pieces: T[], { across, down }: { across: number; down: number }): T[][] {
  const each = across * down;
  const sheets = Math.ceil(pieces.length / each);
  return Array.from({ length: sheets }, (_, nth) => pieces.slice(nth * each, (nth + 1) * each));
}

function pieces(groups: ComponentGroup[], count: (item: Component) => number): Cutout[] {
  return groups.flatMap(({ items }) =>
    items.flatMap((item) =>
      Array.from({ length: count(item) }, (_, nth) => ({
        item,
        number: item.numbered ? nth + 1 : undefined,
      })),
    ),
  );
}

function mapParts(item: Component): MapPart[] {
  const { map } = item;
  if (!map) return [];
  const cell = map.hexes ? CELL.hex : CELL.square;
  /** Equal spans that cover a length, each as its start and its size in cells. */
  const spans = (cells: number, room: number): [number, number][] => {
    const count = Math.max(1, Math.ceil((cells * cell - OVERLAP) / (room - OVERLAP)));
    const stride = (cells - OVERLAP / cell) / count;
    return Array.from({ length: count }, (_, nth) => [nth * stride, stride + OVERLAP / cell]);
  };
  const [width, height] = extent(map);
  const [columns, rows] = [spans(width, AREA.width), spans(height, AREA.height)];
  const isWhole = columns.length * rows.length === 1;
  return rows.flatMap(([y, down], row) =>
    columns.map(([x, across], column) => ({
      item,
      map,
      part: [x, y, across, down],
      width: across * cell,
      place: isWhole
        ? ""
        : `row ${row + 1}, part ${column + 1} of ${columns.length}; overlap the parts by ${OVERLAP} mm`,
    })),
  );
}

export interface PrintLayout {
  cards: CardCutout[][];
  tokens: Cutout[][];
  dice: Cutout[][];
  maps: MapPart[];
}

/** A counter of which there are many comes in fives and tens too, enough for as many again. */
function larger(groups: ComponentGroup[]): Cutout[] {
  const many = groups.flatMap(({ items }) => items.filter((it) => it.count >= 10 && !it.numbered));
  return many.flatMap((item) =>
    [5, 10].flatMap((worth) =>
      Array.from({ length: Math.ceil(item.count / worth / 2) + 1 }, () => ({ item, worth })),
    ),
  );
}

export function sheetsOf(groups: ComponentGroup[], decks: Deck[]): PrintLayout {
  const tokens = groups.filter(({ make }) => make === "tokens");
  const cards = decks.flatMap(({ back, cards }) =>
    cards.flatMap(({ item }) => Array.from({ length: item.count }, () => ({ item, back }))),
  );
  return {
    cards: inSheets(cards, CARD),
    tokens: inSheets([...pieces(tokens, ({ count }) => count), ...larger(tokens)], TOKEN),
    dice: inSheets(
      pieces(groups, ({ dice, faces }) => (faces.length > 0 ? dice : 0)),
      STICKER,
    ),
    maps: groups.flatMap(({ items }) => items.flatMap(mapParts)),
  };
}
