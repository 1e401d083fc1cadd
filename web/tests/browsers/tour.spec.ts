// Each game and each kind of page, at the usual speed and with sound. A page error fails the test.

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

const GAMES = [
  { id: "black-court", name: "Black Court", play: playCourt },
  { id: "ashmoor-delve", name: "Ashmoor Delve", play: playDelve },
  { id: "gates-of-lethe", name: "Gates of Lethe", play: playLethe },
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
      await visitor.press(/^Got it/);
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
