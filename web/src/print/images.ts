// Cards as images: one for each with bleed, or sheets of them for Tabletop Simulator.

import { strToU8, zipSync } from "fflate";
import { domToBlob } from "modern-screenshot";
import type { Deck } from "./decks";
import {
  backFile,
  FACE,
  type FaceSheet,
  faceSheets,
  facesFile,
  savedObject,
  type SimulatorDeck,
} from "./simulator";

/** From the page's 96 pixels to the inch, to 300. */
const SCALE = 300 / 96;

/** Puts a card, or with none the deck's back, on the page, and gives the element that it is in. */
export type Stage = (deck: Deck, card?: Deck["cards"][number]) => Promise<HTMLElement>;

type Files = Record<string, Uint8Array>;

const photograph = (element: HTMLElement): Promise<Blob> =>
  domToBlob(element, { scale: SCALE, type: "image/png" });
const bytes = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());
const zipped = (files: Files): Blob =>
  new Blob([zipSync(files, { level: 0 }) as BlobPart], { type: "application/zip" });
const fileName = (nth: number, name: string): string =>
  `${String(nth + 1).padStart(2, "0")} ${name.replace(/[^\p{L}\p{N}]+/gu, " ").slice(0, 60)}`.trim();

/** A folder for each deck. A file's name ends with its number of copies. */
export async function cardImages(decks: Deck[], stage: Stage): Promise<Blob> {
  const files: Files = {};
  for (const [place, deck] of decks.entries()) {
    const folder = fileName(place, deck.back.name);
    files[`${folder}/back.png`] = await bytes(await photograph(await stage(deck)));
    for (const [nth, card] of deck.cards.entries()) {
      const name = `${folder}/${fileName(nth, card.item.name)} x${card.item.count}.png`;
      files[name] = await bytes(await photograph(await stage(deck, card)));
    }
  }
  return zipped(files);
}

/** Each face without its bleed, by rows. */
async function sheetImage(
  sheet: Omit<FaceSheet, "number" | "first">,
  face: (slot: number) => Promise<HTMLElement>,
): Promise<Uint8Array> {
  const { across, down, width, height } = sheet;
  const canvas = new OffscreenCanvas(across * width, down * height);
  for (let slot = 0; slot < sheet.cards; slot += 1) {
    const image = await createImageBitmap(await photograph(await face(slot)));
    const [left, top] = [(image.width - FACE.width) / 2, (image.height - FACE.height) / 2];
    const [x, y] = [(slot % across) * width, Math.floor(slot / across) * height];
    canvas
      .getContext("2d")
      ?.drawImage(image, left, top, FACE.width, FACE.height, x, y, width, height);
    image.close();
  }
  return bytes(await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 }));
}

export async function simulatorDecks(
  name: string,
  decks: Deck[],
  address: string,
  stage: Stage,
): Promise<Blob> {
  const [files, made]: [Files, SimulatorDeck[]] = [{}, []];
  for (const deck of decks) {
    const sheets = faceSheets(deck.cards.length, 1 + made.flatMap((it) => it.sheets).length);
    const cards = deck.cards.map(({ item: { name, lines, count } }) => ({
      name,
      text: lines.join("\n"),
      count,
    }));
    const own = { name: deck.back.name, cards, sheets };
    made.push(own);
    files[backFile(own)] = await sheetImage({ ...FACE, cards: 1, across: 1, down: 1 }, () =>
      stage(deck),
    );
    for (const sheet of sheets)
      files[facesFile(sheet)] = await sheetImage(sheet, (slot) =>
        stage(deck, deck.cards[sheet.first + slot]),
      );
  }
  return zipped({
    ...files,
    "decks.json": strToU8(JSON.stringify(savedObject(name, made, address), null, 2)),
  });
}
