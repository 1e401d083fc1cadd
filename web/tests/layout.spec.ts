import { expect, test } from "./table";

for (const [width, height] of [
  [1440, 900],
  [1280, 720],
  [390, 844],
]) {
  test.describe(`at ${width}×${height}`, () => {
    const phone = width < 500;
    test.use({ viewport: { width, height }, hasTouch: phone, isMobile: phone });

    test(
      "a full table fits, and every page is accessible",
      { tag: width > 1280 ? "@long" : [] },
      async ({ table, page }) => {
        await table.openFrontPage();
        await page
          .getByRole("article")
          .filter({ hasText: "Black Court" })
          .getByRole("radio", { name: "4", exact: true })
          .check();
        await table.expectAccessible();
        await table.start("Black Court");
        await expect(table.prompt).toContainText("Player 1");
        await table.expectAccessible();
        await table.button("Got it").click();

        const scrolling = await page.evaluate((phone) => {
          const parts = phone ? "html, main, [aria-label='The party']" : "html, main, ul, ol";
          const overflows = (it) =>
            it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1;
          return [...document.querySelectorAll(parts)]
            .filter(overflows)
            .map((it) => it.outerHTML.slice(0, 80));
        }, phone);
        expect(scrolling).toEqual([]);
        await expect(table.prompt).toBeInViewport({ ratio: 1 });
        expect((await table.tile("A1").boundingBox()).width).toBeGreaterThanOrEqual(44);

        await table.member("Rook").click();
        await table.act(table.button("Guard"));
        await table.expectAccessible();
        await table.button("Help").click();
        await table.expectAccessible();
      },
    );
  });
}
