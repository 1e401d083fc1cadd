// The forms and the grid, used as hands use them.

import { choose, downloaded, edit, field, fileFrom, form, group, saved } from "./editing";
import { expect, test } from "./table";

test("every kind of field outlasts slow typing, and saves what was typed", async ({
  table,
  page,
}) => {
  const id = await edit(table, "gates-of-lethe", true);
  /** Each key is saved and answered before the next. */
  async function retype(box, text) {
    await box.press("ControlOrMeta+a");
    await page.keyboard.press("Delete");
    for (const [nth, key] of [...text].entries()) {
      await page.keyboard.type(key);
      await expect(page.getByRole("banner").getByRole("status")).toHaveText(/^Saved/);
      await expect(box).toBeFocused();
      await expect(box).toHaveValue(text.slice(0, nth + 1));
    }
  }
  await choose(page, "figures.sworn");
  await retype(field(form(page), "Limit"), "3+9");
  await retype(field(form(page), "Name"), "7 a");
  await retype(field(form(page), "Flavour text"), ": #");
  await choose(page, "cards.ashfire");
  await retype(field(group(page, "Plain"), "Amount"), "1+2");
  await field(form(page), "Face 1").selectOption("2");
  await field(group(page, "Boosted"), "Add a step").selectOption("if");
  await retype(field(form(page), "Number"), "-1");
  await field(form(page), "Condition 1").selectOption({ label: "Type my own…" });
  await retype(page.getByRole("textbox", { name: "If", exact: true }), "1>0");
  await table.button("Game").click();
  const { name } = (await table.server.call("GET", `copies/${id}`)).model.params.vigour;
  await retype(field(page, name), "-2");

  await saved(page);
  const { model } = await table.server.call("GET", `copies/${id}`);
  expect(model.figures.sworn).toMatchObject({ limit: "3+9", name: "7 a", flavour: ": #" });
  const { plain, faces, boosted } = model.cards.ashfire;
  expect([plain[0].damage, faces[0], boosted.at(-1).if]).toEqual(["1+2", 2, "1>0"]);
  expect(model.params.vigour.value).toBe(-2);
});

test("Duplicate, Delete, reordering and Undo leave the text as it was written", async ({
  table,
  page,
}) => {
  await edit(table, "ashmoor-delve");
  const before = await downloaded(table);
  await choose(page, "statuses.stun");
  await table.button("Delete").click();
  await expect(page.getByRole("dialog")).toContainText("still used by Shield Bash");
  await page.keyboard.press("Escape");

  await choose(page, "figures.imp");
  await table.button("Duplicate").dblclick();
  await expect(field(form(page), "Name")).toHaveValue("Imp 2");
  await saved(page);
  await table.expectAccessible();
  await table.button("Delete").click();
  await table.button("Delete it").click();
  await choose(page, "cards.steady_advance");
  await group(page, "Top").getByRole("button", { name: "Move step 2 up" }).click();
  await expect(group(page, "As it will look")).toContainText(/Attack 2.*Move 3/s);
  await group(page, "Top").getByRole("button", { name: "Move step 1 down" }).click();
  expect(await downloaded(table)).toBe(before);

  // Other cards merge in an anchor that this one holds.
  await choose(page, "cards.shield_bash");
  await field(form(page), "Initiative").fill("16");
  await table.button("Undo").click();
  await expect(field(form(page), "Initiative")).toHaveValue("15");
  await table.button("Redo").click();
  await expect(field(form(page), "Initiative")).toHaveValue("16");
});

test("a step is aimed from its menu, and a wording goes once it would be untrue", async ({
  table,
  page,
}) => {
  const face = group(page, "As it will look");
  await edit(table, "black-court");
  await choose(page, "figures.knight");
  await field(form(page), "Damage").fill("5");
  await expect(face).toContainText(/deal 5 damage/i);

  await edit(table, "ashmoor-delve", true);
  await choose(page, "cards.cleave");
  const bottom = group(page, "Bottom");
  await field(bottom, "Add a step").selectOption("hurt");
  await expect(field(bottom, "Target").locator(":checked")).toHaveText("itself");
  await field(bottom, "Target").selectOption({ label: "any one monster" });
  await expect(face).toContainText(/choose a monster.*deal 1 damage to the monster/is);
});

test("the grid is sorted, typed in and pasted into, and goes out and comes back", async ({
  table,
  page,
}) => {
  await edit(table, "ashmoor-delve", true);
  await table.button("Lab").click();
  await page.getByLabel("Changes, for this run only").fill("no_such_thing=1");
  await table.button("Simulate").click();
  await expect(page.getByLabel("Changes, for this run only")).toHaveValue("");
  await expect(page.getByRole("region", { name: "Cards", exact: true })).toBeVisible();
  await table.button("Cancel").click();

  await table.button("Spreadsheet").click();
  await field(page, "Kind").selectOption("Hero cards");
  await expect(page.getByRole("row").nth(1)).toContainText("%");
  await table.button("Initiative").click();
  await expect(page.getByRole("row").nth(1).getByRole("textbox").first()).toHaveValue(
    "Blinding Glare",
  );
  const first = field(page, "Hold the Line: Initiative");
  await first.fill("soon");
  await first.press("Enter");
  await expect(page.getByText(/Not changed. Hold the Line, initiative/)).toBeVisible();
  await first.evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "3\r\n4\r\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(first).toHaveValue("3");
  expect((await downloaded(table)).match(/initiative: [34]\n/g)).toHaveLength(2);

  const picker = field(page, "File to import");
  const file = (buffer) => ({ name: "cards", mimeType: "application/octet-stream", buffer });
  await picker.setInputFiles(file(await fileFrom(table, "Save XLSX")));
  await expect(page.getByRole("dialog")).toContainText("It would change nothing");
  await table.button("Close").click();
  await picker.setInputFiles(file(Buffer.from("NAME;Initiative;Artist\nCleave;43;me\n")));
  await expect(page.getByRole("dialog")).toContainText(/“Artist”.*43/s);
  await table.button("Make these changes").click();
  await expect(field(page, "Cleave: Initiative")).toHaveValue("43");
});
