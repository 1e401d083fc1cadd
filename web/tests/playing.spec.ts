import { expect, Table, test } from "./table";

test("the first move takes two presses from the front page, and can be undone", async ({
  table,
}) => {
  await table.openFrontPage();
  await table.start("Black Court");
  await table.tile("B2").click();
  await expect(table.log).toContainText("King moves to B2.");
  await table.idle();
  await table.button("Undo").click();
  await expect(table.tile("A1")).toHaveAccessibleName(/^A1; King/);
  await expect(table.log).not.toContainText("King moves");
});

test("a press that is not allowed says why", async ({ table }) => {
  await table.open({ game: "skirmish" });
  await table.tile("F2").click();
  await expect(table.prompt).toContainText("There is a wall on F2.");
  await table.member("Bishop").click();
  await table.tile("H8").click();
  await expect(table.prompt).toContainText("Black Queen on E5 blocks the line of sight.");
});

test("threats, intents and previews are shown before anything is chosen", async ({
  table,
  page,
}) => {
  await table.open({ game: "skirmish" });
  await expect(table.tile("D4")).toHaveAccessibleName(/threatened by Black Queen$/);
  await expect(table.button(/^Black Bishop 1/)).toContainText("Attacks Rook for 0–9");
  await expect(table.button(/^Black Queen/)).toContainText("Advances on Knight");

  await table.member("Knight").click();
  await table.tile("D4").hover();
  await expect(table.button(/^Black Queen/)).toContainText("Attacks Knight for 2–12");
  await expect(table.prompt).toContainText(/Knight faces about \d+ damage/);

  await table.button(/^Clubs/).hover();
  await expect(page.getByRole("tooltip")).toContainText("7+ 54%");
});

test("a flip is confirmed first, explained afterwards, and cannot be undone", async ({ table }) => {
  await table.open({ game: "skirmish" });
  await table.member("Bishop").click();
  await table.tile("E5").click();
  await expect(table.prompt).toContainText("0–10 damage, 4.2 on average.");
  await expect(table.button(/^Diamonds: 13 left/)).toBeVisible();
  await table.tile("E5").click();
  await expect(table.button(/^Diamonds: 12 left · 8% each/)).toBeVisible();

  await table.button(/^Bishop hits Black Queen .* Why\?/).click();
  await expect(table.log).toContainText(/\d+ card value − 3 tiles between/);
  await table.idle();
  await table.button("Undo").click({ force: true });
  await expect(table.prompt).toContainText("Undo cannot go back past a roll");
});

test("the Knight's step is chosen with its attack, and a reload keeps the plan", async ({
  table,
  page,
}) => {
  await table.open({ game: "skirmish" });
  await table.member("Knight").click();
  await table.tile("E5").click();
  // From E4 the Black Bishop would see it, so a safer step is preselected.
  await expect(table.button(/^Confirm: Knight: step to D4, then Strike/)).toBeVisible();
  await table.tile("F4").click();
  await page.reload();
  await table.button(/^Confirm: Knight: step to F4, then Strike/).click();
  await expect(table.tile("F4")).toHaveAccessibleName(/^F4; Knight/);
});

test("the Knight may also be given its step first, and the King heals by a press", async ({
  table,
}) => {
  await table.open({ game: "skirmish" });
  await table.tile("C2").click();
  await expect(table.button(/^Confirm: King: Heal Rook/)).toBeVisible();
  await table.member("Knight").click();
  await table.tile("E4").click();
  await table.tile("E5").click();
  await table.tile("E4").click();
  await expect(table.button(/^Confirm: Knight: step to E4, then Strike/)).toBeVisible();
});

test("a game survives a restart of the server", async ({ table, page, server }) => {
  await table.open({ game: "skirmish" });
  for (let member = 0; member < 4; member++) await table.dawdle();
  const log = await table.log.innerText();

  await server.stop();
  await table.button("Hold").click();
  await expect(table.prompt).toContainText("Undercroft is not answering");
  await server.start();
  await table.openFrontPage();
  await page.getByRole("link", { name: /Skirmish · Round 2/ }).click();
  await expect(table.log).toHaveText(log, { useInnerText: true });
});

test("a tab that has fallen behind is told so, and catches up", async ({ table, page }) => {
  await page.routeWebSocket(/socket$/, () => undefined);
  await table.open({ game: "skirmish" });
  const other = new Table(await page.context().newPage());
  await other.page.goto(page.url());
  await other.idle();
  await other.act(other.tile("B2"));

  await table.tile("A2").click();
  await expect(table.prompt).toContainText("The table has moved on");
  await expect(table.tile("B2")).toHaveAccessibleName(/^B2; King/);
});

test("a saved game can be deleted", async ({ table, page }) => {
  await table.open({ game: "skirmish" });
  await page.getByRole("link", { name: "All games" }).click();
  await table.button(/^Delete Skirmish/).click();
  await table.button("Delete").click();
  await expect(page.getByRole("link", { name: /^Skirmish/ })).toBeHidden();
});

test.describe("with animation", () => {
  test.use({ speed: "Normal" });

  test("the enemy phase is played out piece by piece, with its dice", async ({ table, page }) => {
    await table.open({ game: "skirmish" });
    // Whatever the page shows is noted as it appears, so that nothing depends on timing.
    await page.evaluate(() => {
      const seen = (window["seen"] = []);
      new MutationObserver(() => {
        const words = document.querySelector("[aria-label=Prompt] .detail").textContent.trim();
        const dice = document.querySelectorAll("[aria-label$='on a d6']").length;
        if (seen.at(-1) !== `${dice} ${words}`) seen.push(`${dice} ${words}`);
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    for (let member = 0; member < 4; member++) await table.dawdle();
    const seen = (await page.evaluate(() => window["seen"])).join("\n");
    expect(seen).toMatch(
      /0 Black Queen advances to E4[^]*2 Black Bishop 1 rolls 2d6[^]*2 Black Bishop 1 hits Rook[^]*Black Rook 1/,
    );
  });
});
