// A newcomer gets through a first round by pressing what the guide has ringed.

import { expect, test } from "./table";

test.use({ isNewcomer: true });

/** Runs in the page: the middle of the first ring. */
function ringed() {
  const ring = document.querySelector("div.ring")?.getBoundingClientRect();
  return ring && { x: ring.x + ring.width / 2, y: ring.y + ring.height / 2 };
}

/** Where a ring is round several things, or none, the guide's words say which will do. */
const OTHERS = [
  [/Press a (second )?card/, "[aria-label=Cards] button[aria-pressed=false]"],
  [/Then Confirm/, "[data-spot=main]"],
  [/Press a gold-edged hex/, "[data-hex][aria-label*='move to' i]"],
  [/Choose a hero/, "main button:has-text('Choose')"],
  [/dashed pad/, "[data-highlight=pad]"],
];

for (const game of ["two-round-court", "brief-delve", "brief-climb"]) {
  test(`the guide leads through a round of ${game}, once`, async ({ table, page }) => {
    await table.open({ game });
    if (game === "brief-delve") await table.button("Go on").click();
    const note = page.getByRole("note");
    await table.expectAccessible();
    for (let words; !/That was a whole round/.test((words = await note.innerText()));) {
      const [, other] = OTHERS.find(([said]) => said.test(words)) ?? [];
      const at = await page.evaluate(ringed);
      if (other) await page.locator(other).first().click();
      else if (at) await page.mouse.click(at.x, at.y);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await table.idle();
      await table.still();
    }
    await table.button("Got it").click();

    await table.open({ game });
    await expect(table.button("End the guide")).toBeHidden();
  });
}
