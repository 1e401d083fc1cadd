// What a round of Gates of Lethe costs four heroes. The seconds are printed, and not judged.

import { expect, test } from "./table";

const GAMES = 6;

test.use({ speed: "Normal" });

/** Runs in the page: waits for a question, then presses whatever is lit, or else the quickest button. */
async function pressOnce() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const saying = (words) => all("main button").filter((it) => words.test(it.textContent));
  let [milliseconds, calm] = [0, 0];
  while (calm < 10) {
    const start = performance.now();
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (saying(/Skip/).length > 0) milliseconds += performance.now() - start;
    calm = all("[aria-label=Prompt][aria-busy=false]").length > 0 ? calm + 1 : 0;
  }
  const isOn = /Round 1\b/.test(all(".top-bar")[0].textContent) && all("dialog[open]").length === 0;
  const [next] = [
    ...all("[data-highlight=pad]"),
    ...all("[data-highlight=lift]"),
    ...saying(/^\s*Keep\s*$/),
    ...all("[data-highlight=ring][aria-label^=Die]"),
    ...saying(/Fight and Attack|Block the rest/),
    ...all("[data-main]"),
  ];
  if (isOn) next.click();
  return { isOn, milliseconds };
}

test("a first round takes few presses", { tag: "@long" }, async ({ table, page }) => {
  test.setTimeout(900_000);
  let [presses, seconds] = [0, 0];
  for (let game = 0; game < GAMES; game++) {
    const isSeated = ({ ask }) => ask.choices[0].action.kind !== "hero";
    await table.open({ game: "gates-of-lethe", players: 4 }, (it) => it.playUntil(isSeated));
    for (let isOn = true; isOn; presses += Number(isOn)) {
      const pressed = await page.evaluate(pressOnce);
      isOn = pressed.isOn;
      seconds += pressed.milliseconds / 1000;
    }
  }
  console.log(`${presses / GAMES} presses and ${(seconds / GAMES).toFixed(1)} s of animation`);
  expect(presses / GAMES).toBeLessThan(22);
});
