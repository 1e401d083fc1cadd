// A model's own `choose`, which the kit shows at any table.

import { expect, expectAccessible, test, WAYS } from "./table";

const scheming = (table) =>
  table.open({ game: "own-choices" }, (game) => game.play("knight:scheme"));

test("options show their text, their previews, and why one is barred", async ({ table, page }) => {
  await scheming(table);
  await expect(table.button(/^Snipe/)).toContainText("Costs 1 nerve");
  await table.button(/^Snipe/).hover();
  await expect(table.prompt).toContainText("Nerve −1.");
  await table.button(/^Boast/).click({ force: true });
  await expect(table.prompt).toContainText("costs 2 nerve, with 1 to pay from");
  await expectAccessible(page);

  await table.button(/^Snipe/).dblclick();
  await table.idle();
  await table.tile("D4").hover();
  await expect(table.prompt).toContainText("Black Rook 1: 1–6 damage");
  await table.tile("D4").click();
  await expect(table.log).not.toContainText("chooses Black Rook");
  await table.button("Confirm").click();
  await expect(table.log).toContainText("chooses Black Rook 1");
});

test("several things are picked one at a time, and Holdings shows what is left", async ({
  table,
  page,
}) => {
  await scheming(table);
  await table.press(table.button(/^Discard/));
  await table.idle();
  await table.press(table.button(/^Nine/));
  await table.idle();
  await page.mouse.move(0, 0);
  await expect(table.prompt).toContainText("So far: Nine.");
  await table.press(table.button("Holdings"));
  await expect(page.getByRole("dialog")).toContainText(/Nerve\s*1\s*Hand\s*Two, Nine/);
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(WAYS.touch);

  test("a tile is chosen on the board, and confirmed", async ({ table }) => {
    await scheming(table);
    // It only leads to a further choice, so one tap takes it, or two if its preview has yet to come.
    await expect(async () => {
      if (await table.button(/^Vault/).isVisible()) await table.press(table.button(/^Vault/));
      await table.idle();
      expect(await table.button(/^Vault/).count()).toBe(0);
    }).toPass();
    await table.press(table.tile("B5"));
    await table.press(table.button("Confirm"));
    await expect(table.tile("B5")).toHaveAccessibleName(/^B5; Knight/);
  });
});
