// Each game and each kind of page, at the usual speed and with sound. A page error fails the test.

import { unzipSync } from "fflate";
import { expect, test } from "./visitor";

const PROMPT = "[aria-label=Prompt]";
const MOVE = "[data-tile][aria-label*=': move to']";
const TARGET = "[data-highlight=pad]";

const isInRoundOne = async (visitor) => /Round 1/.test(await visitor.read(".top-bar"));

async function playCourt(visitor) {
  while (await isInRoundOne(visitor)) {
    if (await visitor.has(`${PROMPT} [aria-label^=Confirm]`)) await visitor.press(/^Confirm/);
    else if (await visitor.has(MOVE)) await visitor.press(/./, MOVE);
    else await visitor.press(/^Hold/);
  }
  await visitor.expectText(".top-bar", /Round 2/);
}

async function playDelve(visitor) {
  const height = () => document.querySelector("dialog[open] button").offsetHeight;
  expect(await visitor.browser.run(height), "a dialog's rows are not stretched").toBeLessThan(60);
  await visitor.press(/^Go on/);
  for (const cards of [
    [/Cleave/, /Rally/],
    [/Flare/, /Mend/],
  ]) {
    for (const card of cards) await visitor.press(card, "[aria-label=Cards] button");
    await visitor.press(/^Confirm/);
  }
  await visitor.expectText(PROMPT, /choose a top half/);
  await visitor.screenshot("ashmoor-delve-halves");
  await visitor.press(/^Basic top/);
  await visitor.press(/^Basic bottom/);
  await visitor.press(/^Confirm/);
  await visitor.press(/move to/i, "[data-hex]");
  await visitor.press(/^Confirm: .*(move to|stay on)/);
  await visitor.expectText(PROMPT, /Warden: choose a top half/);
}

async function playLethe(visitor) {
  await visitor.press(/Choose$/, "button");
  await visitor.screenshot("gates-of-lethe-rolled");
  while (await isInRoundOne(visitor)) {
    await visitor.press(/./, (await visitor.has(TARGET)) ? TARGET : "[data-main]");
  }
  await visitor.expectText(".top-bar", /Round 2/);
}

async function playMirelight(visitor) {
  await visitor.press(/^Ferrier/);
  while (!/Round 2|Night 2/.test(await visitor.read(".top-bar"))) {
    const isPlanned = await visitor.has(`${PROMPT} [data-spot=main][aria-disabled=false]`);
    await visitor.press(isPlanned ? /^Confirm/ : /Rest/, `${PROMPT} button`);
  }
}

/** Runs in the page: drops a picture on a component's form. */
async function dropPicture() {
  const canvas = new OffscreenCanvas(300, 200);
  const pen = canvas.getContext("2d");
  for (const [nth, colour] of ["teal", "gold", "crimson"].entries()) {
    pen.fillStyle = colour;
    pen.fillRect(nth * 100, 0, 100, 200);
  }
  const file = new File([await canvas.convertToBlob()], "旗.png", { type: "image/png" });
  const drop = new Event("drop", { bubbles: true, cancelable: true });
  document
    .querySelector(".part")
    .dispatchEvent(Object.assign(drop, { dataTransfer: { files: [file] } }));
}

/** Runs in the page: keeps a file that would have been downloaded. */
function catchDownload() {
  const address = URL.createObjectURL;
  HTMLAnchorElement.prototype.click = () => undefined;
  URL.createObjectURL = (file: Blob) => {
    if (file.type === "application/zip")
      void file.arrayBuffer().then((it) => (window["caught"] = [...new Uint8Array(it)]));
    return address(file);
  };
}

/** Runs in the page: shows a PNG, and gives its size and how much of it has the picture's crimson. */
async function showImage(bytes) {
  const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: image.width,
    height: image.height,
  });
  const pen = canvas.getContext("2d");
  pen.drawImage(image, 0, 0);
  canvas.style.height = "60vh";
  document.querySelector("dialog .ways").replaceChildren(canvas);
  const { data } = pen.getImageData(0, 0, image.width, image.height);
  const crimson = data.filter((red, at) => at % 4 === 0 && red > 200 && data[at + 1] < 40).length;
  return { size: [image.width, image.height], crimson };
}

const GAMES = [
  { id: "black-court", name: "Black Court", play: playCourt },
  { id: "ashmoor-delve", name: "Ashmoor Delve", play: playDelve },
  { id: "gates-of-lethe", name: "Gates of Lethe", play: playLethe },
  { id: "mirelight", name: "Mirelight", play: playMirelight },
];

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const { id, name, play } of GAMES) {
      test(`${name} is played, read, printed and edited`, async ({ visitor }) => {
        await visitor.arrive();
        await visitor.press(new RegExp(`^Play ${name}`));
        await visitor.expectText(PROMPT, /\w/);
        await visitor.screenshot(`${id}-start`);
        await play(visitor);
        await visitor.screenshot(`${id}-played`);
        await visitor.press(/^All games/);

        await visitor.press(new RegExp(`^Rules of ${name}`));
        await visitor.expectText("main", /Goal and end of the game/);
        await visitor.screenshot(`${id}-rules`);
        await visitor.press(/^Rules diagram/);
        await visitor.expectText("h1", /the rules diagram/);
        await visitor.screenshot(`${id}-diagram`);
        await visitor.press(/^Print and play/);
        await visitor.expectText(".sheet [data-card]", /\w/);
        await visitor.screenshot(`${id}-print`);

        await visitor.press(/^Edit a copy/);
        await visitor.expectText("[role=status]", /Saved/);
        await visitor.screenshot(`${id}-editor`);
      });
    }

    test("a crowded table, its dialogs and an ending are shown", async ({ visitor }) => {
      await visitor.arrive(await visitor.prepare({ game: "crowded-climb", players: 4 }));
      await visitor.press(/^End the guide/);
      await visitor.screenshot("crowded");
      await visitor.press(/^Table/);
      await visitor.expectText("dialog", /Export/);
      await visitor.screenshot("table-dialog");

      const lost = await visitor.prepare({ game: "two-round-court" });
      await lost.playUntil(({ outcome }) => outcome);
      await visitor.arrive(lost);
      await visitor.expectText("dialog", /Defeat/);
      await visitor.screenshot("ending");
    });

    test("a card is given a picture, and exported", async ({ visitor }) => {
      await visitor.arrive();
      await visitor.press(/^Edit a copy of Ashmoor/);
      await visitor.press(/^Cleave$/);
      await visitor.browser.run(dropPicture);
      await expect.poll(() => visitor.has(".preview image")).toBe(true);
      await visitor.screenshot("component");
      await visitor.press(/^Spreadsheet/);
      await visitor.expectText("table", /hit points, and/);
      await visitor.screenshot("spreadsheet");

      await visitor.press(/^Print/);
      await visitor.press(/^Choose cards/);
      await visitor.press(/^Every card/, "label");
      await visitor.press(/^Cleave/, "dialog label");
      await visitor.press(/^Done/);
      await visitor.press(/^Export images/);
      await visitor.browser.run(catchDownload);
      await visitor.press(/^Save card images/);
      await expect.poll(() => visitor.browser.run(() => !!window["caught"])).toBe(true);
      const zip = unzipSync(Uint8Array.from(await visitor.browser.run(() => window["caught"])));
      const { size, crimson } = await visitor.browser.run(showImage, [...Object.values(zip)[1]]);
      await visitor.screenshot("exported");
      expect(size).toEqual([825, 1125]);
      expect(crimson).toBeGreaterThan(1000);
    });

    test("the lab plays some games, and charts them", async ({ visitor }) => {
      await visitor.arrive();
      await visitor.expectText("main", /Black Court/);
      await visitor.screenshot("front");
      await visitor.press(/^Lab for Black Court/);
      await visitor.press(/^Run/);
      await visitor.expectText("[aria-label=Findings]", /greedy bot wins/);
      await visitor.screenshot("lab");
    });
  });
}

test("errors at the very start of a page are noticed", async ({ visitor }) => {
  console.log(`${visitor.name} is version ${await visitor.browser.version()}.`);
  visitor.witness.planted = `
    fetch("/api/planted");
    Promise.reject(new Error("a planted rejection"));
    throw new Error("a planted exception");`;
  await visitor.arrive();
  const problems = [];
  await expect(async () => {
    problems.push(...(await visitor.takeProblems()));
    for (const words of ["a planted exception", "a planted rejection", "404 /api/planted"]) {
      expect(problems).toContainEqual(expect.stringContaining(words));
    }
  }).toPass({ timeout: 60_000 });
  expect(problems).toHaveLength(3);
});
