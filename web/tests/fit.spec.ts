// The busiest state of each table, at every size that it is made for.

import { expect, test } from "./table";

const SIZES = [
  [1440, 900],
  [1280, 720],
  [1366, 650],
  [1024, 768],
  [390, 844],
  [390, 664],
  [844, 390],
];

/** Runs in the page: those of some things that are off the screen, cut short or under another. */
function hidden(selector) {
  const isHidden = (it) => {
    const { left, right, top, bottom } = it.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
    if (it.matches("h1")) return it.scrollWidth > it.clientWidth && it.clientWidth > 1;
    return !it.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  };
  const things = [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
  return things
    .filter(isHidden)
    .map((it) => `${innerWidth}×${innerHeight}: ${it.ariaLabel ?? it.textContent}`);
}

async function expectToFit(page, selector, count) {
  await expect(page.locator(selector)).toHaveCount(count);
  const all = `${selector}, h1, .top-bar button, [aria-label=Prompt] button, [role=note] button`;
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(hidden, all)).toEqual([]);
  }
}

test("Black Court's board fits, with a tip on show", async ({ table, page }) => {
  await table.open({ game: "black-court", players: 4 });
  await expectToFit(page, "[data-tile]", 64);
});

test("Ashmoor's map fits beside a hand of nine, and beside a turn's halves", async ({
  table,
  page,
}) => {
  await table.open({ game: "full-hand" });
  await table.button("Go on").click();
  await expectToFit(page, "[aria-label=Cards] button", 9);
  const cards = ["1:lead:cleave", "1:second:rally", "2:lead:flare", "2:second:mend"];
  await table.open({ game: "full-hand" }, (game) => game.play(...cards));
  await table.button("Go on").click();
  await expectToFit(page, "[aria-label=Cards] button", 6);
});

test("four heroes with four allies each fit against eight enemies", async ({ table, page }) => {
  await table.open({ game: "crowded-climb", players: 4 });
  await table.button("Got it").click();
  await expectToFit(page, "[data-place] > button, [aria-label$=row] button", 34);
});

test("Mirelight's map and Orrin's bells fit, with four players", async ({ table, page }) => {
  const roles = ["ferrier", "warden", "chandler", "reader"].map((role) => `choose:${role}`);
  await table.open({ game: "mirelight", players: 4 }, (game) => game.play(...roles));
  await table.button("Got it").click();
  await expectToFit(page, ".place, .gauges > *", 16);
  await table.open({ game: "orrins-peal", players: 4 });
  await table.button("Got it").click();
  await expectToFit(page, ".hand .piece, .spread .piece, .gauges > *", 8);
});

test("the front page shows the first three games at once, and then two more", async ({
  table,
  page,
}) => {
  table.server.models = [];
  await table.server.stop();
  await table.server.start();
  await table.openFrontPage();
  const names = page.getByRole("article").getByRole("heading");
  await expect(names).toHaveText([
    "Black Court",
    "Ashmoor Delve",
    "Gates of Lethe",
    "Mirelight",
    "Orrin's Peal",
  ]);
  for (const [width, height] of SIZES.slice(0, 4)) {
    await page.setViewportSize({ width, height });
    for (const play of (await table.button(/^Play /).all()).slice(0, 3))
      await expect(play).toBeInViewport({ ratio: 1 });
  }
});
