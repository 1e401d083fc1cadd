import { expect, test, WAYS } from "./table";

/** The legal move that ends nearest to an enemy, read from the tiles' spoken names. */
async function approach(table) {
  const names = await table.page
    .getByRole("gridcell")
    .getByRole("button")
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  const enemies = names.filter((name) => /^..; Black/.test(name));
  const apart = (one, other) =>
    Math.hypot(...[0, 1].map((at) => one.charCodeAt(at) - other.charCodeAt(at)));
  const distance = (move) => Math.min(...enemies.map((enemy) => apart(move, enemy)));
  const moves = names.filter((name) => name.includes(": move to"));
  return moves.sort((one, other) => distance(one) - distance(other))[0]?.slice(0, 2);
}

const enemiesIn = ({ view }) => view.board.pieces.filter(({ side }) => side === "enemy");

const isAttack = ({ action }) => action.target?.startsWith("black");

/** An attack if there is one. Otherwise any choice, since a party that only holds may never be met. */
const attackOrWander = (choices) =>
  choices.find(isAttack) ?? choices[Math.floor(Math.random() * choices.length)];

async function winAndPlayAgain(table) {
  const { page } = table;
  while (!(await table.isOver())) {
    const attack = page.getByRole("grid").getByRole("button", { name: /Strike|Shoot/ });
    const fights = /Knight|Bishop/.test(await table.prompt.locator("p").first().innerText());
    const move = fights && (await approach(table));
    if ((await attack.count()) > 0) await table.act(attack.first());
    else if (move) await table.act(table.tile(move));
    else await table.dawdle();
  }
  await expect(table.ending).toContainText("Victory");
  await expect(table.ending).toContainText("the whole court has fallen");
  await expect(table.ending).toContainText("8 of 8");
  await table.expectAccessible();

  const finished = page.url();
  await table.button("Play again").click();
  await expect(page).not.toHaveURL(finished);
  await expect(page.getByRole("banner")).toContainText("Round 1 ");
}

test("a game is won by pressing, and offers another", async ({ table }) => {
  const isLastBlow = (position) =>
    enemiesIn(position).length === 1 && position.ask.choices.some(isAttack);
  await table.open({ game: "pushover" }, (game) => game.playUntil(isLastBlow, attackOrWander));
  await winAndPlayAgain(table);
});

test("a game is won by pressing from its start", { tag: "@long" }, async ({ table }) => {
  await table.openFrontPage();
  await table.start("Pushover");
  await winAndPlayAgain(table);
});

test(
  "the real game is lost by pressing, and can be watched again",
  { tag: "@long" },
  async ({ table, page }) => {
    await table.openFrontPage();
    await table.start("Black Court");
    while (!(await table.isOver())) await table.dawdle();
    await expect(table.ending).toContainText("Defeat");

    await table.button("Watch the replay").click();
    await table.button("Pause").click();
    await page.getByRole("slider").press("Home");
    await expect(table.tile("A1")).toHaveAccessibleName(/King, 20 of 20 HP; Rook, 30 of 30/);
    await table.button("Step on").click();
    await expect(table.log).toContainText("King holds.");
    await table.idle();
    await table.button("Done").click();
    await expect(table.prompt).toContainText("Defeat");

    await page.getByRole("link", { name: "All games" }).click();
    await expect(
      page.getByRole("link", { name: /Black Court · Lost after \d+ rounds/ }),
    ).toBeVisible();
  },
);

test("a game is won by keyboard alone, with the model's markup shown as text", async ({
  table,
  page,
}) => {
  await table.openFrontPage();
  const play = table.button(/^Play Last blow <img/);
  await play.waitFor();
  while (!(await play.evaluate((it) => it === document.activeElement))) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
  await expect(table.tile("A1")).toBeFocused();
  await page.keyboard.press("2");
  await expect(table.tile("D4")).toBeFocused();
  for (const key of ["ArrowUp", "ArrowRight", "i"]) await page.keyboard.press(key);
  await expect(page.getByRole("tooltip")).toContainText("<b>Queen</b>");
  await expect(table.prompt).toContainText("100% to fell it");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await expect(table.ending).toContainText("Victory");
  await expect(table.log).toContainText("<b>Queen</b> falls.");
});

test.describe("on a phone", () => {
  test.use(WAYS.touch);

  test("a game is played to its end by touch", async ({ table }) => {
    await table.open({ game: "skirmish" });
    await table.tap(table.tile("B2"));
    await expect(table.prompt).toContainText("King: move to B2");
    await expect(table.tile("B1")).toHaveAccessibleName(/^B1; King/);
    await table.tap(table.tile("B2"));
    await expect(table.tile("B2")).toHaveAccessibleName(/^B2; King/);
    await table.idle();

    await table.open({ game: "skirmish" }, (game) => game.playToNearTheEnd(2));
    while (!(await table.isOver())) await table.dawdle();
    await expect(table.ending).toContainText("Defeat");
  });

  test("holding a piece reads it, and presses nothing", async ({ table, page }) => {
    await table.open({ game: "skirmish" });
    // A raw touch does not wait for the board to settle, as a locator's tap does.
    await page.mouse.move(0, 0);
    await page.evaluate(() => document.fonts.ready);
    await table.still();
    await table.tile("E3").tap({ trial: true });
    const { x, y, width, height } = await table.tile("E3").boundingBox();
    const touch = await page.context().newCDPSession(page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await expect(page.getByRole("tooltip")).toContainText("It may take one step first.");
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await table.tap(table.button("Got it"));
    await expect(page.getByRole("tooltip")).toBeHidden();
    await table.tap(table.button("Log"));
    await expect(table.log).toContainText("Round 1");
    await expect(table.member("King")).toHaveAttribute("aria-pressed", "true");
  });
});
