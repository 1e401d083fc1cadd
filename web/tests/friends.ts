// A second person, in a browser of their own.

import { expect, Table, test as base } from "./table";

export { expect };

export const test = base.extend({
  friend: async ({ browser, server }, use) => {
    const context = await browser.newContext({ viewport: { width: 390, height: 844 } });
    const page = await context.newPage();
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const settings = JSON.stringify({
      speed: "Instant",
      guided: ["court", "delve", "lethe", "tabletop"],
    });
    await page.addInitScript((it) => (localStorage["undercroft.settings"] ??= it), settings);
    await use(new Table(page, server));
    await context.close();
    expect(errors).toEqual([]);
  },
});

export const openDialog = (table) => table.button(/^Table/).click();

export async function bringIn(table, friend, opening = "Open to my network") {
  await openDialog(table);
  await table.button("Invite").click();
  await table.page.getByLabel("Your name").fill("Hal");
  await table.button(opening).click();
  await expect(table.page.getByRole("img", { name: /QR code/ })).toBeVisible();
  await friend.page.goto(
    await table.page.getByRole("textbox", { name: "Invitation" }).inputValue(),
  );
  await friend.page.getByLabel("Your name").fill("<b>Ann");
  await friend.expectAccessible();
  await friend.button("Sit down").click();
  await expect(table.page.getByRole("dialog")).toContainText("<b>Ann is here");
  await table.expectAccessible();
  await table.button("Close").click();
}
