import { asks } from "./positions";
import { expect, test, WAYS } from "./table";

const CROWDED = { game: "crowded-climb", players: 4 };

const lit = (page, kind) => page.locator(`[data-highlight="${kind}"]`);

/** Waits for a question that only a player can answer. */
function settled(table) {
  return table.page.evaluate(async () => {
    for (let before; ; await new Promise(requestAnimationFrame)) {
      const prompt = document.querySelector("[aria-label=Prompt]");
      const now = `${prompt?.ariaBusy}${prompt?.textContent}`;
      if (now === before && now.startsWith("false")) return;
      before = now;
    }
  });
}

async function press(table, locator) {
  await table.press(locator);
  await settled(table);
}

async function open(table, setUp, prepare?) {
  await table.open(setUp, prepare);
  await settled(table);
}

async function start(table, game, players = 1) {
  await table.openFrontPage();
  const box = table.page.getByRole("article").filter({ hasText: game }).first();
  if (players > 1) await box.getByRole("radio", { name: String(players), exact: true }).check();
  await table.start(game);
  await settled(table);
}

/** Runs in the page: what is lit, which arrows are drawn, and what to press next. */
function look() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const saying = (words) => all("button").filter((it) => words.test(it.textContent.trim()));
  const [next] = [
    ...saying(/Choose$/),
    ...all("[data-highlight=pad]"),
    ...all("[data-highlight=lift]"),
    ...all("[aria-label='The break'] button[aria-pressed=true]"),
    ...all("[aria-label='The break'] button"),
    ...saying(/^Let go of [12]/),
    ...all("[data-highlight=ring]"),
    ...all("[data-main]"),
  ];
  return {
    isOver: all("dialog h2").some((it) => /Victory|Defeat/.test(it.textContent)),
    kinds: all("[data-highlight]").map((it) => it.dataset.highlight),
    arrows: all("[data-arrow]").map(
      (it) => `${it.textContent.trim()} ${it.dataset.arrow.split(">")[1]}`,
    ),
    nthButton: all("button").indexOf(next),
  };
}

/** The highlights are few, and the arrows are the packets that the server says have landed. */
function check({ kinds, arrows }, { log, position }) {
  const distinct = new Set(kinds);
  expect(distinct.size, [...distinct].join()).toBeLessThanOrEqual(2);

  const since = log.findLastIndex(({ kind }) => kind === "exchange" || kind === "encounter");
  const landed = log.slice(since).filter(({ kind }) => kind === "struck");
  const isFighting = position.view.board.pieces.some(({ place }) => /boss|front/.test(place));
  const hasRoom = isFighting && (distinct.size < 2 || distinct.has("arrows"));
  expect(arrows).toEqual(hasRoom ? landed.map(({ place }, nth) => `${nth + 1} ${place}`) : []);
}

/** Presses whatever is lit, and otherwise the dock, to the end or far enough. Gives what was lit. */
async function playThrough(table, isFarEnough?) {
  const seen = new Set();
  for (;;) {
    const [shown, saved] = [await table.page.evaluate(look), await table.saved()];
    if (shown.isOver || isFarEnough?.(saved)) return seen;
    check(shown, saved);
    shown.kinds.forEach((kind) => seen.add(kind));
    if (shown.nthButton < 0) throw new Error("there is nothing to press");
    await press(table, table.page.locator("button").nth(shown.nthButton));
  }
}

test(
  "one hero climbs to the Gate and wins, with never more than two highlights",
  { tag: "@long" },
  async ({ table }) => {
    await start(table, "Easy climb");
    const seen = await playThrough(table);
    expect([...seen]).toEqual(expect.arrayContaining(["ring", "lift", "pad", "arrows"]));
    await expect(table.ending).toContainText("Victory");
    await expect(table.log).toContainText("Sworn lets go of one");
    await table.expectAccessible();
  },
);

for (const way of [WAYS.keyboard, WAYS.touch]) {
  test.describe(`by ${way.by} alone`, () => {
    test.use(way);
    test(
      "a hero is chosen, takes a break and a turn, and wins at the Gate",
      { tag: way.by === "keyboard" ? "@long" : [] },
      async ({ table }) => {
        const easy = { game: "easy-climb" };
        const count = ({ log }, kind) => log.filter((it) => it.kind === kind).length;
        await open(table, easy);
        await playThrough(table, (saved) => count(saved, "seated") > 0);

        // The enemies roll their intentions as a round begins, so this is the break and a whole round.
        await open(table, easy, (game) => game.playUntil(asks("take")));
        const rounds = count(await table.saved(), "intentions");
        await playThrough(table, (saved) => count(saved, "intentions") >= rounds + 2);

        await open(table, easy, (game) => game.playToNearTheEnd(1));
        await playThrough(table);
        await expect(table.ending).toContainText("Victory");
      },
    );

    test("one hero climbs to the Gate and wins", { tag: "@long" }, async ({ table }) => {
      await start(table, "Easy climb");
      await playThrough(table);
      await expect(table.ending).toContainText("Victory");
    });
  });
}

test("four heroes play the real game to its end", { tag: "@long" }, async ({ table }) => {
  await start(table, "Gates of Lethe", 4);
  const seen = await playThrough(table);
  expect([...seen].sort()).toEqual(["arrows", "blocker", "lift", "lunge", "pad", "ring"]);
  await expect(table.ending).toContainText(/a hero has fallen|the Gate stands open/);
});

test("reading a card and reloading both keep the plan", async ({ table, page }) => {
  await open(table, CROWDED);
  await press(table, table.button(/^Die .: Cleave/));
  await press(table, table.button(/^Empower die/));
  await press(table, table.button(/^Die .: Ashfire/));
  await expect(lit(page, "pad")).toHaveCount(8);
  await press(table, page.locator("[data-place=boss] button"));
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText(/1\. Cleave 2 energy\s*2\. Ashfire 1 energy/);
  const planned = await preview.innerText();

  await table.button(/^Last Word/).hover();
  await expect(page.getByRole("tooltip")).toContainText("6 · Last Word, boosted");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("tooltip")).toBeHidden();
  expect(await preview.innerText()).toBe(planned);
  await page.reload();
  await settled(table);
  expect(await preview.innerText()).toBe(planned);

  await press(table, table.button(/^Die .: Ashfire/));
  await expect(table.prompt).toContainText("9 edits left");
  await press(table, table.button(/^Last Word/));
  await expect(table.prompt).toContainText("Buying is closed");
});

test("a Dodge waits for a confirmation, and reloading gives no other roll", async ({
  table,
  page,
}) => {
  await open(table, CROWDED);
  while ((await lit(page, "blocker").count()) === 0) {
    await press(table, lit(page, "pad").or(page.locator("[data-main]")).first());
  }
  const dodges = async () =>
    (await table.saved()).log.filter((it) => it.figure === "thief" && it.roll);
  await press(table, page.locator("[data-place=hero-2] button"));
  await expect(page.getByRole("region", { name: "Preview" })).toContainText(
    "dodges 50% of the time",
  );
  await page.reload();
  await settled(table);
  expect(await dodges()).toEqual([]);

  // A copy of the save, made before the roll, shows what the roll was always going to be.
  const restore = await table.backUp();
  await press(table, table.button("Block with Thief"));
  const [{ text }] = await dodges();
  await page.reload();
  await expect(table.log).toContainText(text);
  await expect(table.button("Undo")).toHaveAttribute("aria-disabled", "true");
  await expect(table.prompt).toContainText("Block with Thief");

  await restore();
  await page.reload();
  await settled(table);
  await press(table, page.locator("[data-place=hero-2] button"));
  if ((await dodges()).length === 0) await press(table, table.button("Block with Thief"));
  expect((await dodges()).map((it) => it.text)).toEqual([text]);
});

test("a table starts at the Gate with a chosen hero, boss and treasure", async ({
  table,
  page,
}) => {
  await table.openFrontPage();
  const box = page.getByRole("article").filter({ hasText: "Gates of Lethe" });
  await box.getByText("Start somewhere else").click();
  await expect(box.getByLabel("Hero 2")).toBeHidden();
  const picks = {
    "Start at": "The Gate",
    Boss: "Pale Judge",
    "Hero 1": "Thief",
    "Equipment 1": "Ferry Purse",
  };
  for (const [name, label] of Object.entries(picks))
    await box.getByLabel(name).selectOption({ label });
  await table.start("Gates of Lethe");
  await expect(table.button(/^Pale Judge; 0 of 16 wounds/)).toBeVisible();
  await expect(table.log).toContainText("Thief takes Ferry Purse.");
});

test("a turn is played by keyboard", async ({ table, page }) => {
  await open(table, CROWDED);
  const die = (await table.button(/^Die .: Ashfire/).getAttribute("aria-label"))[4];
  await page.keyboard.press(die);
  await expect(page.locator("[data-place=boss] button")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await expect(page.locator("[data-place=front-4] button")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(table.prompt).toContainText("plan, then Fight");
  await settled(table);
  await page.keyboard.press("f");
  await expect(table.log).toContainText("Sworn uses Ashfire on");
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 500, isMobile: width < 500 });

    test("four heroes with four allies each fit against eight enemies", async ({ table, page }) => {
      await open(table, CROWDED);
      await table.button("Got it").click();
      await table.expectAccessible();
      const standees = page.locator("[data-place] > button");
      await expect(standees).toHaveCount(28);
      const cards = page.getByRole("list", { name: "Sworn's row" }).getByRole("button");
      for (const part of [...(await standees.all()), ...(await cards.all()), table.prompt]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      const unreadable = await page.evaluate(() => {
        const texts = document.querySelectorAll("[data-place] :is(.name, .life, .stat, .words)");
        const isCut = (it) => it.scrollWidth > it.clientWidth + 1 && it.clientWidth > 0;
        const isTiny = (it) => parseFloat(getComputedStyle(it).fontSize) < 11.5;
        const shown = [...texts].filter((it) => it.checkVisibility());
        return shown.filter((it) => isCut(it) || isTiny(it)).map((it) => it.textContent);
      });
      expect(unreadable).toEqual([]);
    });
  });
}

test("a defeat names the blow that felled the hero", async ({ table }) => {
  // A hero that takes the last choice on offer never buys a die or uses an ability.
  const giveUp = (choices) => choices.findLast(({ edit }) => !edit);
  const setUp = { game: "gates-of-lethe", preset: "grim", params: { first_encounter: 3 } };
  await table.open(setUp, (game) => game.playUntil(({ outcome }) => outcome, giveUp));
  await expect(table.ending).toContainText(/wounds?\. \w+ falls\./);
});
