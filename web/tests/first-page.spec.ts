import { expect, test } from "./table";

test("the first page takes under 300 KB, and the editor and charts come only when opened", async ({
  browser,
  server,
}) => {
  const page = await browser.newPage();
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntries()
        .filter((entry) => "transferSize" in entry)
        .map(({ name, transferSize }) => ({ name, transferSize })),
    );
  await page.goto(server.url, { waitUntil: "networkidle" });
  await expect(page.getByRole("button", { name: /^Play Black Court/ })).toBeVisible();
  const files = await fetched();
  const bytes = files.reduce((sum, { transferSize }) => sum + transferSize, 0);
  console.log(`The first page takes ${bytes} bytes in ${files.length} requests.`);
  expect(bytes).toBeGreaterThan(50_000);
  expect(bytes).toBeLessThan(300_000);
  expect(files.filter(({ name }) => /Editor|Lab/.test(name))).toEqual([]);

  await page.getByRole("button", { name: "Edit a copy" }).first().click();
  await expect.poll(async () => JSON.stringify(await fetched())).toMatch(/Editor/);
  await page.close();
});
