// A deck as Tabletop Simulator saves one: sheets of faces, and an object that says which card is where.

/** In pixels, and in cards. */
const SHEET = { side: 4096, across: 10, down: 7 };
export const FACE = { width: 750, height: 1050 };

export interface SimulatorCard {
  name: string;
  text: string;
  count: number;
}

export interface FaceSheet {
  /** From 1, and no two sheets of a game share one. */
  number: number;
  /** The place in the deck of its first card. */
  first: number;
  cards: number;
  across: number;
  down: number;
  /** Of one face. */
  width: number;
  height: number;
}

export interface SimulatorDeck {
  name: string;
  cards: SimulatorCard[];
  sheets: FaceSheet[];
}

export function faceSheets(cards: number, firstNumber: number): FaceSheet[] {
  const most = SHEET.across * SHEET.down;
  return Array.from({ length: Math.ceil(cards / most) }, (_, nth) => {
    const own = Math.min(most, cards - nth * most);
    const across = Math.min(SHEET.across, Math.max(2, Math.ceil(Math.sqrt(own * 1.43))));
    const down = Math.max(2, Math.ceil(own / across));
    const scale = Math.min(
      1,
      SHEET.side / (across * FACE.width),
      SHEET.side / (down * FACE.height),
    );
    const [width, height] = [Math.floor(FACE.width * scale), Math.floor(FACE.height * scale)];
    return {
      number: firstNumber + nth,
      first: nth * most,
      cards: own,
      across,
      down,
      width,
      height,
    };
  });
}

export const facesFile = ({ number }: FaceSheet): string => `faces-${number}.jpg`;
export const backFile = ({ sheets }: SimulatorDeck): string => `back-${sheets[0]?.number}.jpg`;

function deckObject(deck: SimulatorDeck, place: number, folder: string): object {
  const Transform = {
    posX: 3 * place,
    posY: 1,
    posZ: 0,
    rotX: 0,
    rotY: 180,
    rotZ: 180,
    scaleX: 1,
    scaleY: 1,
    scaleZ: 1,
  };
  const custom = (sheets: FaceSheet[]): object =>
    Object.fromEntries(
      sheets.map((it) => [
        it.number,
        {
          FaceURL: folder + facesFile(it),
          BackURL: folder + backFile(deck),
          NumWidth: it.across,
          NumHeight: it.down,
          BackIsHidden: true,
          UniqueBack: false,
        },
      ]),
    );
  const cards = deck.sheets.flatMap((sheet) =>
    deck.cards
      .slice(sheet.first, sheet.first + sheet.cards)
      .flatMap(({ name, text, count }, slot) =>
        Array.from({ length: Math.max(1, count) }, () => ({
          Name: "Card",
          Transform,
          Nickname: name,
          Description: text,
          CardID: 100 * sheet.number + slot,
          CustomDeck: custom([sheet]),
        })),
      ),
  );
  // The program has no deck of one card.
  if (cards.length === 1) return { ...cards[0] };
  const DeckIDs = cards.map(({ CardID }) => CardID);
  return {
    Name: "DeckCustom",
    Transform,
    Nickname: deck.name,
    DeckIDs,
    CustomDeck: custom(deck.sheets),
    ContainedObjects: cards,
  };
}

/** `address` is where the images will be: a web address, or a folder on the player's computer. */
export function savedObject(name: string, decks: SimulatorDeck[], address: string): object {
  const path = address
    .trim()
    .replace(/^"|"$/g, "")
    .replaceAll("\\", "/")
    .replace(/(.)\/*$/, "$1/");
  const folder = !path || /^\w{2,}:\/\//.test(path) ? path : `file:///${path.replace(/^\//, "")}`;
  return { SaveName: name, ObjectStates: decks.map((deck, nth) => deckObject(deck, nth, folder)) };
}
