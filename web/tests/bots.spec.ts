import { expect, test } from "./table";

const box = (page, name) =>
  page.getByRole("article").filter({ has: page.getByRole("heading", { name, exact: true }) });

async function seat(table, game, bots) {
  const { page } = table;
  await table.openFrontPage();
  await box(page, game)
    .getByRole("radio", { name: String(bots.length), exact: true })
    .check();
  await box(page, game).getByText("Play with bots").click();
  for (const [nth, bot] of bots.entries()) {
    await box(page, game)
      .getByLabel(`Player ${nth + 1}`)
      .selectOption(bot);
  }
}

async function startBots(table, game, bots) {
  await seat(table, game, bots);
  await expect(
    box(table.page, game).getByRole("radio", { name: /Grim greedy bot wins \d+%/ }),
  ).toBeVisible();
  await box(table.page, game).getByRole("radio", { name: /Grim/ }).check();
  await table.button(`Play ${game}`).click();
}

for (const [game, id, bots] of [
  ["Black Court", "black-court", ["greedy", "random"]],
  ["Gates of Lethe", "gates-of-lethe", ["search"]],
]) {
  test(
    `bots begin a game of ${game}, and end one, while it is watched`,
    { tag: id === "black-court" ? "@long" : [] },
    async ({ table }) => {
      await startBots(table, game, bots);
      await expect(table.log).toContainText("Round 2");

      await table.open({ game: id, players: bots.length, preset: "grim" }, async (saved) => {
        await saved.playToNearTheEnd(1);
        await saved.seat(bots);
      });
      await expect(table.ending).toBeVisible({ timeout: 300_000 });
    },
  );

  test(
    `bots play a whole game of ${game} while it is watched`,
    { tag: "@long" },
    async ({ table }) => {
      await startBots(table, game, bots);
      await expect(table.ending).toBeVisible({ timeout: 300_000 });
    },
  );
}

test(
  "a person follows hints beside a bot, pauses it, and takes its seat",
  { tag: "@long" },
  async ({ table, page }) => {
    await seat(table, "Ashmoor Delve", ["", "greedy"]);
    await table.start("Ashmoor Delve");
    await table.button("Go on").click();
    await table.button("Hint").click();
    await expect(page.getByRole("region", { name: "Hint" })).toContainText(
      /Warden: lead with .*Warden: also play .*wins about/s,
    );
    await expect(page.locator(".ring")).toHaveCount(3);
    await table.expectAccessible();
    await table.button("Do that").click();
    await expect(table.prompt).toContainText("Warden: choose a top half");
    await expect(table.log).toContainText("The order is");

    await table.button(/^Table/).click();
    await page.getByLabel("Player 1").selectOption("greedy");
    await table.button("Close").click();
    await expect(table.log).toContainText("Round 2");
    await table.button("Pause").click();
    await expect(table.prompt).toContainText("bot waits");
    await table.button(/^Table/).click();
    for (const player of ["Player 1", "Player 2"]) {
      await page.getByLabel(player).selectOption("You");
      await expect(page.getByLabel(player)).toHaveValue("0");
      await table.idle();
    }
    await table.button("Close").click();
    await expect(table.button("Pause")).toBeHidden();
  },
);
