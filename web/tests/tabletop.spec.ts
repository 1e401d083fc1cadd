// The table that is composed from a model: its two games, a game with clues, and a new one.

import { join } from "node:path";
import { bringIn, expect, test } from "./friends";
import { WAYS } from "./table";

const FIREWORKS = join(
  import.meta.dirname,
  "../../crates/rulesets/tabletop/tests/models/fireworks.yaml",
);

/** One press: on what has been planned, else on a thing that is ringed, else on the last option. */
async function pressOnce(table, pressesThings = true) {
  const open = ":not([aria-disabled=true])";
  const confirm = table.prompt.locator(`[data-spot=main]${open}`);
  const thing = table.page.locator(".thing:is(.open, .picked)").first();
  const option = table.prompt.locator(`.option${open}`).last();
  if (await confirm.isVisible()) await table.press(confirm);
  else if ((await thing.isVisible()) && (pressesThings || !(await option.isVisible())))
    await table.press(thing);
  else await table.press(option);
  await table.idle();
}

for (const way of ["keyboard", "touch"]) {
  test.describe(`by ${way}`, () => {
    test.use(WAYS[way]);

    for (const [game, doing] of [
      ["orrins-peal", /to (North|East|West) Bell/],
      ["mirelight", /goes to (?!The Stilts)/],
    ]) {
      test(
        `${game} is played from its start to its end`,
        { tag: (game === "mirelight") === (way === "touch") ? "@long" : [] },
        async ({ table }) => {
          await table.open({ game, players: 2 });
          for (let presses = 0; !(await table.isOver()); presses++) {
            await pressOnce(table, presses < 14);
          }
          await expect(table.ending).toContainText("Defeat");
          const { log } = await table.saved();
          expect(log.map(({ text }) => text).join("\n")).toMatch(doing);
        },
      );
    }
  });
}

test("two people finish Orrin's Peal, and each sees only their own hand", async ({
  table,
  friend,
}) => {
  await table.open({ game: "orrins-peal", players: 2 });
  await bringIn(table, friend);
  const players = [table, friend];
  for (const { page } of players) {
    await expect(page.locator(".hand [data-card^=pull]")).toHaveCount(3);
    await expect(page.locator(".mat [data-card='']")).toHaveCount(3);
  }
  await friend.expectAccessible();
  const moved = new Set();
  for (let presses = 0; ; presses++) {
    const { position } = await table.saved();
    if (position.outcome) break;
    const player = players[position.waits_for[0] - 1];
    await player.prompt.locator("[data-spot=main]").waitFor();
    await player.idle();
    await pressOnce(player, presses < 12);
    moved.add(player);
  }
  expect(moved.size).toBe(2);
  for (const player of players) await expect(player.ending).toContainText("the last candle is out");
});

test("a press on a place walks there, and is undone", async ({ table }) => {
  await table.open({ game: "mirelight", players: 1 }, (game) => game.play("choose:ferrier"));
  const map = table.page.getByRole("group", { name: "Map" });
  const place = (name) => map.getByRole("button", { name });
  await table.expectAccessible();
  await table.press(place("Heron Point"));
  await expect(table.page.getByRole("tooltip")).toContainText("Beacon");
  await table.page.keyboard.press("Escape");
  await table.press(place("Causeway"));
  await expect(place("Causeway")).toHaveAccessibleName(/Player 1/);
  await table.idle();
  await table.answer("Light").click({ force: true });
  await expect(table.page.getByText(/Light: .*dark beacon/)).toBeVisible();
  await table.press(table.button(/^Undo/));
  await expect(place("The Stilts")).toHaveAccessibleName(/Player 1/);
});

test("around one screen, a clue shows on cards whose faces never do", async ({ table, page }) => {
  table.server.models = [FIREWORKS];
  await table.server.stop();
  await table.server.start();
  await table.open({ game: "fireworks", players: 2 });
  const [own, faces] = [page.locator(".hand [data-card]"), page.locator("[data-card^=rocket]")];
  await expect(faces).toHaveCount(0);
  await table.press(table.answer("Show the cards"));
  await expect(page.locator(".mat [data-card^=rocket]")).toHaveCount(5);
  const colour = (await faces.first().getAttribute("data-card")).split("_")[1];

  await table.press(table.answer("Tell colour"));
  await table.press(table.answer(new RegExp(`^${colour}`, "i")));
  await table.press(table.answer("Confirm"));
  await expect(table.prompt).toContainText("Pass the screen");
  await expect(faces).toHaveCount(0);
  await table.press(table.answer("Show the cards"));
  await expect(own.first()).toHaveAccessibleName(new RegExp(`told ${colour}`, "i"));
  await expect(page.locator(".hand [data-card='']")).toHaveCount(5);
  await table.expectAccessible();
});

test("New game makes a copy of a starter, which plays", async ({ table, page }) => {
  await table.openFrontPage();
  await table.button("New game").click();
  await table.expectAccessible();
  await table.button(/^Dice/).click();
  await expect(page).toHaveURL(/edit\/my-dice-game/);
  await table.openFrontPage();
  await table.start("My Dice Game");
  await expect(page.locator(".tray [data-card^=die]")).toHaveCount(7);
  await table.expectAccessible();
});
