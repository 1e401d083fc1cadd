// Double clicks, holds and second thoughts, by mouse and by finger.

import { asks } from "./positions";
import { expect, test, WAYS } from "./table";

const TRICKY = { game: "tricky-climb", players: 2 };
const TO_TOWN = [
  ...["1:lead:cleave", "1:second:rally", "2:lead:flare", "2:second:mend"],
  ...["top_card:flare", "top:basic", "bottom:basic", "move:C1", "attack:imp-1"],
];

/** Fights on with no tricks and no dice, and with the hero who cannot fall in front. */
const plainly = (choices) =>
  choices.find(({ id }) => /^(keep|fight|attack|block:mourner|pick:.*)$/.test(id)) ?? choices[0];
const until = (kind) => (game) => game.playUntil(asks(kind), plainly);
const moment = async (table) => (await table.saved()).position.moment;

/** The second half lands once the first has been answered, on whatever is then in that place. */
async function pressTwice(table, locator) {
  const { page } = table;
  await table.still();
  const { x, y, width, height } = await locator.boundingBox();
  const at = { x: x + width / 2, y: y + height / 2 };
  const device = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    if (table.by === "touch") {
      // The taps say when they were made, so a slow machine does not part them.
      const when = { timestamp: timestamp + 0.1 * clickCount };
      await device.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [at],
        ...when,
      });
      await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], ...when });
    } else {
      await page.mouse.move(at.x, at.y);
      await page.mouse.down({ clickCount });
      await page.mouse.up({ clickCount });
    }
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await table.idle();
  }
}

for (const way of [WAYS.mouse, WAYS.touch]) {
  test.describe(`by ${way.by}`, () => {
    test.use(way);

    test("a double press of Keep or Fight makes one choice", async ({ table }) => {
      await table.open(TRICKY);
      await pressTwice(table, table.answer("Keep"));
      await expect(table.prompt).toContainText("buy, plan, then Fight");
      const before = await moment(table);
      await pressTwice(table, table.answer("Fight"));
      await expect(table.answer("Attack")).toBeVisible();
      expect(await moment(table)).toBe(before + 1);
    });

    test("a double press of Done shopping leaves the other hero in the shop", async ({ table }) => {
      await table.open({ game: "short-delve" }, (game) => game.play(...TO_TOWN));
      await table.press(table.button("To town"));
      await pressTwice(table, table.answer("Done shopping"));
      await expect(table.prompt).toContainText("Lanternwright: buy");
    });

    test("holding reads a card, and neither that nor closing it buys", async ({ table, page }) => {
      await table.open(TRICKY, until("fight"));
      const [card, before] = [table.button(/^Buy .*Kindle/), await moment(table)];
      await table.hold(card);
      await expect(page.getByRole("tooltip")).toContainText("Kindle");
      await table.press(card);
      await expect(page.getByRole("tooltip")).toBeHidden();
      expect(await moment(table)).toBe(before);
      await table.press(card);
      await expect(table.prompt).toContainText(": plan, then Fight");
      expect(await moment(table)).toBe(before + 1);
    });

    test("a die that cannot be put back asks first", async ({ table }) => {
      await table.open(TRICKY, until("fight"));
      const before = await moment(table);
      await table.press(table.button(/^Die .: Ashfire/));
      await expect(table.prompt).toContainText("No edits are left");
      await table.press(table.answer("Cancel"));
      await expect(table.answer("Fight")).toBeVisible();
      expect(await moment(table)).toBe(before);
    });

    test("a blocker who would fall is not the default, and asks again", async ({ table, page }) => {
      await table.open(TRICKY, until("block"));
      await expect(table.answer("Block with Mourner")).toBeVisible();
      const before = await moment(table);
      await table.press(page.locator("[data-place=hero-1] button"));
      await expect(table.prompt).toContainText("This loses the game. Press again");
      expect(await moment(table)).toBe(before);
      await table.press(table.answer("Block with Ashcaller"));
      await expect(table.ending).toContainText("Defeat");
    });

    test("of two alike on offer the pressed one lifts, and says what it replaces", async ({
      table,
      page,
    }) => {
      const blades = page.getByRole("region", { name: "The break" }).getByRole("button", {
        name: /^Stygian Blade/,
      });
      do await table.open(TRICKY, until("take"));
      while ((await blades.count()) < 2);
      await table.press(blades.nth(1));
      await expect(blades.nth(1)).toHaveAttribute("aria-pressed", "true");
      await expect(blades.nth(0)).toHaveAttribute("aria-pressed", "false");
      await expect(table.prompt).toContainText("It replaces Ferry Purse");
    });
  });
}

test("one press blocks the rest, for the damage that was said to be coming", async ({
  table,
  page,
}) => {
  await table.open(TRICKY, until("block"));
  const [, damage] = /Coming: (\d+) damage/.exec(await page.locator("main").innerText());
  await table.press(table.answer("Block the rest"));
  await expect(table.answer("Keep")).toBeVisible();
  await expect(table.button(new RegExp(`^Mourner; ${damage} of 500 wounds`))).toBeVisible();
});

test("blocking the rest is not offered to one who would roll a Dodge", async ({ table, page }) => {
  await table.open({ game: "crowded-climb", players: 4 }, until("block"));
  await table.press(page.locator("[data-place=hero-2] button"));
  await expect(table.answer("Block with Thief")).toBeVisible();
  await expect(table.answer("Block the rest")).toBeHidden();
});

test("a hint is for the hand on show, and for no covered one", async ({ table, page }) => {
  await table.open({ game: "short-delve" });
  await table.button("Go on").click();
  await table.button("Cover hands").click();
  await table.button("Hint").click({ force: true });
  await expect(table.prompt).toContainText("A hint is for a hand that is on show");

  await page.getByRole("region", { name: "Lanternwright" }).getByRole("button").first().click();
  await table.button("Show Lanternwright's cards").click();
  await table.button("Hint").click();
  const hint = page.getByRole("region", { name: "Hint" });
  await expect(hint).toContainText("Lanternwright");
  await expect(hint).not.toContainText("Warden");
  await table.button("Do that").click();
  await expect(table.button("Show Warden's cards")).toBeVisible();
  expect((await table.saved()).position.view.ready).toEqual([2]);
});

test("a bad number to start with is named, even when folded away", async ({ table, page }) => {
  await table.openFrontPage();
  const box = page.getByRole("article").filter({ hasText: /^\s*Ashmoor Delve/ });
  await box.getByText("Start somewhere else").click();
  await box.getByLabel("Gold").pressSequentially("500");
  await box.getByText("Start somewhere else").click();
  await table.button(/^Play Ashmoor Delve/).click();
  await expect(box.getByRole("alert")).toHaveText("Gold must be a whole number from 0 to 99.");
});

test("sound that the system has suspended is woken by a press", async ({ table, page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window["audio"] = this;
      }
    };
  });
  await table.open({ game: "skirmish" });
  await table.button(/^Speed/).click();
  await table.member("Rook").click();
  await table.act(table.button("Guard"));
  await page.evaluate(() => window["audio"].suspend());
  await table.member("King").click();
  await page.waitForFunction(() => window["audio"].state === "running");
});

test.describe("while it is animated", () => {
  test.use({ speed: "Fast" });

  test("an ally that blocks can fall", async ({ table, page, server }) => {
    const { id, revision } = await server.call("POST", "copies", {
      game: "gates-of-lethe",
      expansion: true,
    });
    const text = `extends: gates-of-lethe
params: { hero_1: mourner }
zones: { spent: { holds: { grave_ward: 1 } } }
figures: { grave_ward: { limit: 30, when: blocked, if: subject == self, do: [{ destroy: self }] } }
steps: { packets: { add_after: [{ each: hero, steps: [{ bring_back: grave_ward }] }] } }`;
    await server.call("PUT", `copies/${id}`, { revision, change: { text } });
    await table.open({ game: id, players: 1 }, until("block"));
    await table.press(page.locator("[data-place=ally-1-1] button").first());
    await expect(table.log).toContainText("Grave Ward is destroyed");
    await table.idle();
  });
});
