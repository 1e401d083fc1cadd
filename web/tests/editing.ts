// The presses that a designer makes.

import { readFileSync } from "node:fs";
import { expect } from "./table";

export const saved = (page) =>
  expect(page.getByRole("banner").getByRole("status")).toHaveText("Saved");
export const code = (page) => page.getByRole("textbox", { name: "The model's YAML" });
export const choose = (page, entry) => page.locator(`[data-entry="${entry}"]`).click();
export const form = (page) => page.getByRole("group", { name: "Component", exact: true });
export const group = (within, name) => within.getByRole("group", { name, exact: true });
export const field = (within, name) => within.getByLabel(name, { exact: true });

export async function fileFrom(table, button) {
  const download = table.page.waitForEvent("download");
  await table.button(button).click();
  return readFileSync(await (await download).path());
}

export async function downloaded(table) {
  return (await fileFrom(table, "Download")).toString();
}

/** Opens the editor on a new copy. */
export async function edit(table, game, expansion = false) {
  const { id } = await table.server.call("POST", "copies", { game, expansion });
  await table.page.goto(`${table.server.url}#/edit/${id}`);
  return id;
}

export async function make(table, shelf, name, like?) {
  await table.button(`New in ${shelf}`).click();
  await table.page.getByLabel("Its name").fill(name);
  if (like) await table.page.getByLabel("It starts like").selectOption({ label: like });
  await table.button("Make it").click();
  await expect(field(form(table.page), "Name")).toHaveValue(name);
}
