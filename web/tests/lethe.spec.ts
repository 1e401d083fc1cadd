import { expect, test, WAYS } from "./table";

const lit = (page, kind) => page.locator(`[data-highlight="${kind}"]`);

/** The table as the server has it. */
async function saved(page) {
  const id = page.url().split("/").at(-1);
  return (await page.request.get(new URL(`/api/tables/${id}`, page.url()).href)).json();
}

/** Waits for a question that only a player can answer. */
async function settled(table) {
  let before;
  await expect
    .poll(
      async () => {
        const now = await table.prompt.evaluate((it) => it.ariaBusy + it.textContent);
        const isSame = now === before && now.startsWith("false");
        before = now;
        return isSame;
      },
      { intervals: [15] },
    )
    .toBe(true);
}

async function press(table, locator) {
  await table.press(locator);
  await settled(table);
}

async function start(table, game, players = 1) {
  const box = table.page.getByRole("article").filter({ hasText: game }).first();
  if (players > 1) await box.getByRole("radio", { name: String(players), exact: true }).check();
  await table.start(game);
  await settled(table);
}

/** What is lit and which arrows are drawn, and the packets that the server says have landed. */
async function check(page, seen) {
  const { kinds, arrows } = await page.evaluate(() => ({
    kinds: [...document.querySelectorAll("[data-highlight]")].map((it) => it.dataset.highlight),
    arrows: [...document.querySelectorAll("[data-arrow]")].map(
      (it) => `${it.textContent.trim()} ${it.dataset.arrow.split(">")[1]}`,
    ),
  }));
  const distinct = new Set(kinds);
  expect(distinct.size, [...distinct].join()).toBeLessThanOrEqual(2);
  distinct.forEach((kind) => seen.add(kind));

  const { log, position } = await saved(page);
  const since = log.findLastIndex(({ kind }) => kind === "exchange" || kind === "encounter");
  const landed = log.slice(since).filter(({ kind }) => kind === "struck");
  const isFighting = position.view.board.pieces.some(({ place }) => /boss|front/.test(place));
  const hasRoom = isFighting && (distinct.size < 2 || distinct.has("arrows"));
  expect(arrows).toEqual(hasRoom ? landed.map(({ place }, nth) => `${nth + 1} ${place}`) : []);
}

/** Presses whatever is lit, and otherwise the dock, until the game is over. Gives what was lit. */
async function playThrough(table) {
  const { page } = table;
  const seen = new Set();
  const wanted = [
    page.getByRole("button", { name: /Choose$/ }),
    lit(page, "pad"),
    lit(page, "lift"),
    page.getByRole("region", { name: "The break" }).getByRole("button", { pressed: true }),
    page.getByRole("region", { name: "The break" }).getByRole("button"),
    table.button(/^Let go of [12]/),
    lit(page, "ring"),
    page.locator("[data-main]"),
  ];
  while (!(await table.ending.isVisible())) {
    await check(page, seen);
    const counts = await Promise.all(wanted.map((locator) => locator.count()));
    await press(table, wanted[counts.findIndex((count) => count > 0)].first());
  }
  return seen;
}

test("one hero climbs to the Gate and wins, with never more than two highlights", async ({
  table,
}) => {
  await start(table, "Easy climb");
  const seen = await playThrough(table);
  expect([...seen]).toEqual(expect.arrayContaining(["ring", "lift", "pad", "arrows"]));
  await expect(table.ending).toContainText("Victory");
  await expect(table.log).toContainText("Sworn lets go of one");
  await table.expectAccessible();
});

for (const way of [WAYS.keyboard, WAYS.touch]) {
  test.describe(`by ${way.by} alone`, () => {
    test.use(way);
    test("one hero climbs to the Gate and wins", async ({ table }) => {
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
  await start(table, "Crowded climb", 4);
  await press(table, table.button(/^Die .: Cleave/));
  await press(table, table.button(/^Empower die/));
  await press(table, table.button(/^Die .: Ashfire/));
  await expect(lit(page, "pad")).toHaveCount(8);
  await press(table, page.locator("[data-place=boss] button"));
  const preview = page.getByRole("region", { name: "Preview" });
  await expect(preview).toContainText(/1\. Cleave 3 energy\s*2\. Ashfire 1 energy/);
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
  await start(table, "Crowded climb", 4);
  while ((await lit(page, "blocker").count()) === 0) {
    await press(table, lit(page, "pad").or(page.locator("[data-main]")).first());
  }
  const dodges = async () =>
    (await saved(page)).log.filter((it) => it.figure === "thief" && it.roll);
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
  await start(table, "Crowded climb", 4);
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
      await start(table, "Crowded climb", 4);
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

test("a defeat names the blow that felled the hero", async ({ table, page, request }) => {
  const at = (path) => new URL(path, page.url()).href;
  const post = async (path, data) => (await request.post(at(`/api/${path}`), { data })).json();
  const start = { game: "gates-of-lethe", bots: ["random"] };
  let id, now;
  do {
    ({ id, position: now } = await post("tables", start));
    while (!now.outcome) now = (await post(`tables/${id}/bots`, { version: now.version })).position;
  } while (now.outcome.result === "win");
  await page.goto(at(`/#/table/${id}`));
  await expect(table.ending).toContainText(/wounds?\. \w+ falls\./);
});
