import { expect, test, WAYS } from "./table";

const hex = (table, name) => table.page.locator(`[data-hex="${name}"]`);

async function confirm(table) {
  await table.press(table.answer(/^Confirm/));
  await table.idle();
}

/** The Lanternwright's Flare leads, so that hero acts first. */
async function layCards(table) {
  for (const cards of [
    [/Cleave/, /Rally/],
    [/Flare/, /Mend/],
  ]) {
    for (const card of cards)
      await table.press(
        table.page.getByRole("group", { name: "Cards" }).getByRole("button", { name: card }),
      );
    await confirm(table);
  }
}

/** A turn of basic actions, with its move ending on `to`. */
async function walkTo(table, to) {
  await table.press(table.button(/^Basic top/));
  await table.press(table.button(/^Basic bottom/));
  await confirm(table);
  await table.press(hex(table, to));
  await table.idle();
  if (await table.answer(/^Confirm: .*(move to|stay on)/).isVisible()) await confirm(table);
}

async function readStory(table, scenario) {
  await expect(table.page.getByRole("dialog", { name: scenario })).toBeVisible();
  await table.press(table.button("Go on"));
}

async function begin(table, scenario) {
  await readStory(table, scenario);
  await layCards(table);
}

async function leaveTown(table) {
  if (await table.button("To town").isVisible()) await table.press(table.button("To town"));
  for (const hero of ["Warden", "Lanternwright"]) {
    await expect(table.prompt).toContainText(`${hero}: buy`);
    await table.press(table.button("Done shopping"));
    if (table.by === "mouse") await table.page.mouse.move(0, 0);
    await table.idle();
  }
}

async function winTheHallAndShop(table) {
  const { page } = table;
  await walkTo(table, "C1");
  await expect(table.prompt).toContainText("2 damage; 100% to fell it.");
  await confirm(table);
  const end = page.getByRole("dialog", { name: "The Cinder Hall is won" });
  await expect(end).toContainText(/\+0\s*gold, 6 in all/);
  await expect(end).toContainText("Next: the town, and then The Archive.");
  await table.expectAccessible();
  await table.press(table.button("To town"));
  await table.expectAccessible();
  await table.press(table.button(/^Quilted Jack/));
  await page.reload();
  await confirm(table);
  await expect(page.getByRole("region", { name: "Warden" })).toContainText("102/102");
  await leaveTown(table);
}

async function loseTheHall(table) {
  await walkTo(table, "B1");
  await expect(table.page.getByRole("dialog")).toContainText(
    /Scenario lost: the last round is over.*This is your last try/s,
  );
  await table.press(table.button("Try again"));
}

async function winTheThrone(table) {
  await walkTo(table, "C1");
  await confirm(table);
  await expect(table.ending).toContainText("Victory");
  await expect(table.ending).toContainText("3 of 3");
  if (table.by !== "touch") await expect(table.log.getByText(/^Victory/)).toBeInViewport();
}

async function campaign({ table }) {
  await table.openFrontPage();
  await table.start("Short Delve");
  await begin(table, "The Cinder Hall");
  await walkTo(table, "A1");
  await loseTheHall(table);

  await layCards(table);
  await winTheHallAndShop(table);

  await begin(table, "The Archive");
  await walkTo(table, "A1");
  await walkTo(table, "D1");
  await leaveTown(table);

  await begin(table, "The Ashen Throne");
  await winTheThrone(table);
}

// The same campaign, as the ids of its choices.
const CARDS = ["1:lead:cleave", "1:second:rally", "2:lead:flare", "2:second:mend"];
const walk = (card, to) => [`top_card:${card}`, "top:basic", "bottom:basic", `move:${to}`];
const TO_THE_WARDENS_TURN = [...CARDS, ...walk("flare", "A1")];
const TO_THE_THRONE = [
  ...[...CARDS, ...walk("flare", "C1"), "attack:imp-1", "leave", "leave"],
  ...[...TO_THE_WARDENS_TURN, ...walk("cleave", "D1"), "leave", "leave"],
];

async function campaignFromPositions({ table, page }) {
  await table.open({ game: "short-delve" }, (game) => game.play(...TO_THE_WARDENS_TURN));
  await readStory(table, "The Cinder Hall");
  await loseTheHall(table);

  await layCards(table);
  await winTheHallAndShop(table);
  await expect(page.getByRole("dialog", { name: "The Archive" })).toBeVisible();

  await table.open({ game: "short-delve" }, (game) => game.play(...TO_THE_THRONE, ...CARDS));
  await readStory(table, "The Ashen Throne");
  await winTheThrone(table);
}

test(
  "a campaign is played through a lost try, the town and the throne",
  { tag: "@long" },
  campaign,
);

for (const way of [WAYS.keyboard, WAYS.touch]) {
  test.describe(`by ${way.by} alone`, () => {
    test.use(way);
    test(
      "a try is lost, the town is visited and the throne is won",
      { tag: way.by === "touch" ? "@long" : [] },
      campaignFromPositions,
    );
    test("a campaign is played from its start", { tag: "@long" }, campaign);
  });
}

test("a table can start at any scenario, with a chosen item", async ({ table, page }) => {
  await table.openFrontPage();
  const box = page.getByRole("article").filter({ hasText: /^\s*Ashmoor Delve/ });
  await box.getByText("Start somewhere else").click();
  await box.getByLabel("Start at").selectOption("The Ashen Throne");
  await box.getByLabel("Whetstone").selectOption("Warden");
  await table.start("Ashmoor Delve");
  const sheet = page.getByRole("dialog", { name: "The Ashen Throne" });
  await expect(sheet).toContainText("Whetstone");
  await expect(sheet.getByRole("listitem")).toHaveText([/Passed over/, /Passed over/, /Try 1/]);
});

test("a half that loses its card is not preselected, and is warned of", async ({ table }) => {
  await table.open({ game: "short-delve" });
  await table.button("Go on").click();
  for (const cards of [
    [/Cleave/, /Rally/],
    [/Blinding Glare/, /Mend/],
  ]) {
    for (const card of cards) await table.button(card).click();
    await confirm(table);
  }
  await expect(table.button(/^Blinding Glare, top/)).toHaveAttribute("aria-pressed", "false");
  await table.button(/^Blinding Glare, top/).click();
  await expect(table.prompt).toContainText(
    "will be lost. Blinding Glare, after the move → it can reach Imp 1.",
  );
});

test("the halves that are preselected are those that can do something", async ({ table }) => {
  const cards = ["1:lead:shield_bash", "1:second:crushing_strike", "2:lead:mend", "2:second:flare"];
  await table.open({ game: "short-delve" }, (game) => game.play(...cards));
  await table.button("Go on").click();
  for (const half of [/^Crushing Strike, top/, /^Shield Bash, bottom/])
    await expect(table.button(half)).toHaveAttribute("aria-pressed", "true");
});

test("around one screen, a hand is covered until its owner asks for it", async ({
  table,
  page,
}) => {
  await table.open({ game: "ashmoor-delve" });
  await table.button("Go on").click();
  await table.button("Cover hands").click();
  await table.button("Show Warden's cards").click();
  await table.button(/Last Stand/).click();
  await table.button(/Crushing Strike/).click();
  await confirm(table);
  await expect(table.button("Show Lanternwright's cards")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/Last Stand|Crushing|Flare|Hand 6/);

  await table.button("Undo").click();
  await expect(page.getByRole("region", { name: "Warden" })).toContainText("Hand 8");
});

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`at ${width}×${height} the table fits and is accessible`, async ({ table, page }) => {
    await page.setViewportSize({ width, height });
    await table.open({ game: "ashmoor-delve" });
    await table.button("Go on").click();
    await table.expectAccessible();
    await table.button("Help").click();
    await expect(page.getByRole("dialog")).toContainText("Cards in hand · discarded · lost");
    await table.button("Close").click();
    if (width < 500) await table.button("Table and Invite").click();
    await expect(table.button("Cover hands")).toBeInViewport({ ratio: 1 });
    if (width < 500) await table.button("Close").click();
    await layCards(table);
    if (width > 500) await expect(page.getByRole("log")).not.toContainText("Heroes choose cards");
    await table.expectAccessible();
    await expect(table.prompt).toBeInViewport({ ratio: 1 });
  });
}

test.describe("on a phone", () => {
  test.use(WAYS.touch);

  test("the order is drawn up to show every figure, until something else is touched", async ({
    table,
    page,
  }) => {
    await table.open({ game: "ashmoor-delve" });
    await table.tap(table.button("Go on"));
    await table.tap(table.button("Got it"));
    const last = page.getByRole("list", { name: "The monsters" }).getByRole("listitem").last();
    await expect(last).not.toBeInViewport();
    await table.tap(table.button("Order"));
    await expect(last).toBeInViewport({ ratio: 1 });
    await page.getByRole("heading", { level: 1 }).locator("..").tap();
    await expect(last).not.toBeInViewport();
  });

  test("the map is pinched to zoom", async ({ table, page }) => {
    await table.open({ game: "ashmoor-delve" });
    await table.tap(table.button("Go on"));
    const width = async () => (await hex(table, "B3").boundingBox()).width;
    const before = await width();
    const touch = await page.context().newCDPSession(page);
    for (const apart of [30, 50, 70, 90, 110]) {
      const touchPoints = [-apart, apart].map((offset) => ({ x: 195 + offset, y: 280 }));
      const type = apart === 30 ? "touchStart" : "touchMove";
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await expect.poll(width).toBeGreaterThan(before * 1.2);
  });
});
