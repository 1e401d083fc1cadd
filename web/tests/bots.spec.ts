import { expect, test } from "./table";

const box = (page, name) =>
  page.getByRole("article").filter({ has: page.getByRole("heading", { name, exact: true }) });

async function seat(page, game, bots) {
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

for (const [game, bots] of [
  ["Black Court", ["greedy", "random"]],
  ["Gates of Lethe", ["search"]],
]) {
  test(`bots play a whole game of ${game} while it is watched`, async ({ table, page }) => {
    await seat(page, game, bots);
    await expect(
      box(page, game).getByRole("radio", { name: /Grim greedy bot wins \d+%/ }),
    ).toBeVisible();
    await box(page, game).getByRole("radio", { name: /Grim/ }).check();
    await table.button(`Play ${game}`).click();
    await expect(table.ending).toBeVisible({ timeout: 300_000 });
  });
}

test("a person follows hints beside a bot, pauses it, and takes its seat", async ({
  table,
  page,
}) => {
  await seat(page, "Ashmoor Delve", ["", "greedy"]);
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
});
