import { readFileSync } from "node:fs";
import { choose, code, downloaded, saved } from "./editing";
import { expect, test } from "./table";

async function typeAtEnd(page, text) {
  await code(page).press("ControlOrMeta+End");
  await page.keyboard.insertText(text);
}

test("a form, the YAML and the painter each change the rules and the play", async ({
  table,
  page,
}) => {
  await table.openFrontPage();
  await table.button("Edit a copy of Ashmoor Delve").click();
  await choose(page, "cards.cleave");
  await page.getByRole("group", { name: "Top" }).getByLabel("Damage").fill("7");
  await expect(page.getByRole("group", { name: "As it will look" })).toContainText("Attack 7");

  await choose(page, "scenarios.hall");
  await page.getByRole("group", { name: "Brush" }).getByRole("button", { name: "Trap" }).click();
  await table.button("C2: Floor").click();
  await saved(page);
  await table.expectAccessible();

  await table.button("YAML").click();
  await code(page).press("ControlOrMeta+f");
  await page.getByRole("textbox", { name: "Find" }).pressSequentially("- exhaust_spent_heroes");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await page.keyboard.insertText("- { each: hero, steps: [{ hurt: 5, target: self }] }");
  await saved(page);

  const original = readFileSync("../games/ashmoor-delve/game.yaml", "utf8").split("\n");
  const changed = (await downloaded(table))
    .split("\n")
    .filter((line, nth) => line !== original[nth]);
  expect(changed.map((line) => line.trim())).toEqual([
    "id: my-ashmoor-delve",
    "name: My Ashmoor Delve",
    "- { each: hero, steps: [{ hurt: 5, target: self }] }",
    "# . ^ . $ . # . . . s #",
    "top: [{ attack_all: 7 }]",
  ]);

  await table.button("Rules").click();
  await expect(page.locator("[data-card=cleave]")).toContainText("Attack 7");
  await expect(page.getByRole("region", { name: "All steps in words" })).toContainText(
    "Deal 5 damage",
  );
  await expect(page.getByRole("img", { name: /The Cinder Hall.*C2: Trap/ })).toBeVisible();
  await expect(page.getByRole("region", { name: /How it differs/ })).toContainText(
    /Was\s*Top: Attack 2 on every adjacent enemy/,
  );

  await page.getByRole("link", { name: "Edit this copy" }).first().click();
  await table.button("Simulate").click();
  await expect(page.getByRole("article", { name: "Findings" })).toContainText("greedy bot wins");
  await table.button("Play").click();
  await table.button("Go on").click();
  await expect(page.getByRole("group", { name: "Cards" })).toContainText("Attack 7");
  await expect(page.locator("[data-hex=C2]")).toHaveAccessibleName(/trap/i);
  await expect(table.log).toContainText(/Warden .* 5/);
});

test("an expansion is completed, told of its errors, and given a new card", async ({
  table,
  page,
}) => {
  await table.openFrontPage();
  await table.button("Make an expansion for Gates of Lethe").click();
  await choose(page, "cards.obol");
  await table.button("Duplicate").click();
  await expect(page.getByRole("group", { name: "As it will look" })).toContainText("Obol 2");
  await table.button("Choose an emblem").click();
  await page.getByLabel("Search").fill("house dog");
  await table.button("dog-house").click();
  await table.button("YAML").click();
  await expect(code(page)).toContainText("emblem: dog-house");

  await typeAtEnd(page, "triggers:\n  mine: { when: wounded, do: [{ ");
  await page.keyboard.type("gain_e");
  await page.getByRole("option", { name: "gain_energy" }).click();
  await page.keyboard.insertText("powr }] }");
  await expect(page.getByRole("list", { name: "Problems" })).toContainText("did you mean `power`?");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("powr");

  await table.button("Play").click();
  await expect(page.getByRole("alert")).toContainText("Mend the errors");
  await page.reload();
  await expect(code(page)).toContainText("gain_energy: powr");
});

test(
  "two tabs cannot overwrite each other, and nothing typed is lost with the server",
  { tag: "@long" },
  async ({ table, page }) => {
    await table.openFrontPage();
    await table.button("Make an expansion for Black Court").click();
    await table.button("YAML").click();
    await saved(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    const written = other.waitForResponse((it) => it.request().method() === "PUT");
    await typeAtEnd(other, "# theirs");
    await written;

    await typeAtEnd(page, "# mine");
    await table.button("Take the other tab's").click();
    await expect(code(page)).toContainText("# theirs");
    await table.button("Versions").click();
    await table.button("Restore version 3").click();
    await expect(code(page)).toContainText("# mine");

    await table.server.stop();
    await typeAtEnd(page, " again");
    await expect(page.getByRole("alert")).toContainText("Not saved");
    await table.server.start();
    await saved(page);
    expect(await downloaded(table)).toContain("# mine again");
  },
);
