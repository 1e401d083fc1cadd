import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";

import { program } from "./program";
import { expect, expectAccessible, test } from "./table";

const findings = (page) => page.getByRole("article", { name: "Findings" });
const games = (page) => page.getByRole("spinbutton", { name: /^Games/ });

test(
  "a change is compared beside the editor, and a game that it turned is watched",
  { tag: "@long" },
  async ({ table, page }) => {
    await table.openFrontPage();
    await table.button("Edit a copy of Black Court").click();
    await table.button("Game").click();
    await page.getByRole("textbox", { name: /^The Rook's hit points/ }).fill("200");
    await table.button("Lab").click();
    await table.button("Compare").click();
    await games(page).fill("100");
    await table.button("Run").click();
    await expect(findings(page)).toContainText("Your copy is easier than the original");
    await expect(page.getByRole("region", { name: "What differs in the rules" })).toContainText(
      "200",
    );
    await table.expectAccessible();

    await page
      .getByRole("link", { name: /^Only your copy won: game/ })
      .first()
      .click();
    await expect(page.getByRole("button", { name: "Where they part" })).toBeVisible();
    for (const [side, ending] of [
      ["The original", "Defeat"],
      ["Your copy", "Victory"],
    ]) {
      const frame = page.frameLocator(`[title="${side}"]`);
      const prompt = frame.getByRole("region", { name: "Prompt" });
      await expect(prompt).toContainText(/Replay: choice [1-9]/);
      await frame.getByRole("button", { name: "Done" }).click();
      await expect(prompt).toContainText(ending);
    }
    await table.button("Back").click();

    await table.button("Watch games: Your copy").click();
    await table
      .button(/^Won: game/)
      .first()
      .click();
    await expect(table.prompt).toContainText("Replay");
    await table.button("Done").click();
    await expect(table.log).toContainText("Victory");

    await page.goBack();
    await table.button("Game").click();
    await page.getByRole("textbox", { name: /^The Rook's hit points/ }).fill("201");
    await table.button("Lab").click();
    await expect(findings(page)).toContainText("The model has changed since");
    await page.reload();
    await expect(findings(page)).toContainText("Your copy is easier");
  },
);

test("a long run sharpens as it goes, and is kept as partial when cancelled", async ({
  table,
  page,
}) => {
  await table.openFrontPage();
  await page.getByRole("link", { name: "Lab for Black Court" }).click();
  await table.button("Sweep").click();
  await page.getByRole("spinbutton", { name: "From" }).fill("99");
  await table.button("Run").click();
  await expect(page.getByRole("alert")).toContainText("is empty");

  await page.getByRole("spinbutton", { name: "From" }).fill("28");
  await games(page).fill("100000000");
  await table.button("Run").click();
  const rates = page.getByRole("region", { name: "Win rates" });
  const curve = rates.getByRole("img", { name: /^Chart/ });
  await expect(curve.locator("circle")).toHaveCount(3);
  const early = await rates.getByRole("table").innerText();
  await expect(rates.getByRole("table")).not.toHaveText(early, { useInnerText: true });
  await table.button("Cancel").click();
  await expect(findings(page)).toContainText(
    /Partial: [\d,]+ of 300,000,000 games have been played/,
  );
  await table.expectAccessible();
});

test("--html is one file with its charts, in which a model's words are text", async ({
  page,
}, info) => {
  const [model, file] = [info.outputPath("game.yaml"), info.outputPath("out.html")];
  writeFileSync(model, 'extends: black-court\nfigures: { rook: { name: "<img src=x>" } }');
  const problems: string[] = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on(
    "request",
    (request) => /^(file|data):/.test(request.url()) || problems.push(request.url()),
  );
  const show = async (...command) => {
    execFileSync(program, [...command, model, "--games=20", "--html", file]);
    await page.goto(`file://${file}`);
  };
  await show("sim");
  await expect(page.getByRole("region", { name: "The party" }).locator("svg")).toContainText(
    "<img src=x>",
  );
  await expect(page.locator("img")).toHaveCount(0);
  await show("sweep", "--bot=random", "--vary=king_hp=10..30:10", "--vary=rook_hp=10..20:10");
  await expect(page.locator("[aria-label=cell] rect")).toHaveCount(6);
  expect(problems).toEqual([]);
  await expectAccessible(page);
});
