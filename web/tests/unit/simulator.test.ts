// The saved object, against the rules of Tabletop Simulator's format for custom decks.

import { expect, test } from "vitest";
import { faceSheets, savedObject } from "../../src/print/simulator";

test("no sheet is outside the format's bounds, and each has room for its cards", () => {
  for (let cards = 1; cards < 150; cards++) {
    const sheets = faceSheets(cards, 1);
    expect(sheets.reduce((sum, it) => sum + it.cards, 0)).toBe(cards);
    for (const { across, down, width, height, cards } of sheets) {
      expect([across >= 2 && across <= 10, down >= 2 && down <= 7, across * down >= cards]).toEqual(
        [true, true, true],
      );
      expect(Math.max(across * width, down * height)).toBeLessThanOrEqual(4096);
    }
  }
});

test("a card's id is a hundred times its sheet and its slot, once for each copy", () => {
  const cards = Array.from({ length: 72 }, (_, nth) => ({
    name: `Card ${nth}`,
    text: "",
    count: nth === 71 ? 2 : 1,
  }));
  const [deck] = savedObject(
    "Game",
    [{ name: "Deck", cards, sheets: faceSheets(72, 3) }],
    "C:\\My Cards",
  ).ObjectStates;
  expect(deck.Name).toBe("DeckCustom");
  expect(deck.DeckIDs.slice(68)).toEqual([368, 369, 400, 401, 401]);
  expect(deck.ContainedObjects.map((it) => it.CardID)).toEqual(deck.DeckIDs);
  expect(deck.CustomDeck[3]).toEqual({
    FaceURL: "file:///C:/My Cards/faces-3.jpg",
    BackURL: "file:///C:/My Cards/back-3.jpg",
    NumWidth: 10,
    NumHeight: 7,
    BackIsHidden: true,
    UniqueBack: false,
  });
});
