import { SavedGame } from "./positions";
import { expect, test } from "./table";

test("a finished game is reviewed, and a press on its curve goes to that moment", async ({
  table,
  page,
}) => {
  const game = await SavedGame.start(table.server, { game: "black-court", players: 1 });
  await game.playUntil(({ outcome }) => outcome);
  const last = game.position.moment;
  await page.goto(`${table.server.url}#/table/${game.id}`);
  await page.getByRole("dialog").getByRole("button", { name: "Review" }).click();

  const curve = page.getByRole("slider", { name: "Chance of winning" });
  await expect(page.getByRole("list", { name: "Turning points" })).toContainText(/luck|Choice/);
  await table.expectAccessible();
  await curve.dblclick({ position: { x: 2, y: 50 } });
  await expect(table.prompt).toContainText(`Replay: choice 0 of ${last}`);
  await expect(table.prompt).toContainText(/Chance \d+%\. Chosen: .* The bot/);
  await expect(table.button("Play")).toBeVisible();

  await table.button("Review").click();
  for (const key of ["End", "ArrowLeft", "Enter"]) await curve.press(key);
  await expect(table.prompt).toContainText(`Replay: choice ${last - 1} of ${last}`);
});
