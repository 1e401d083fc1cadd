// Two people at one table, each in a browser profile of their own. Behind the proxy they know the
// server by a plain-HTTP name that is not localhost, which Chromium is told to find on loopback.

import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

import { asks } from "./positions";
import { sparePort } from "./program";
import { bringIn, expect, openDialog, test } from "./friends";
import { Table } from "./table";

const NAME = "games.test";

async function startForTwo(table, game) {
  const box = table.page.getByRole("article").filter({ hasText: game }).first();
  await box.getByRole("radio", { name: "2", exact: true }).check();
  await table.start(game);
  if (game.includes("Delve")) await table.button("Go on").click();
}

/** Follows the hint, if it is this player's move. A choice may make itself first, at any point. */
async function tryMove(table) {
  const press = (locator) =>
    locator.click({ timeout: 3000 }).then(
      () => true,
      () => false,
    );
  const story = table.page.locator("dialog").getByRole("button", { name: "Go on" });
  const [ask, follow] = [table.answer("Hint"), table.button("Do that")];
  if (await story.isVisible()) await press(story);
  const isHinted = (await follow.isVisible()) || ((await ask.isVisible()) && (await press(ask)));
  const hasMoved = isHinted && (await press(follow));
  await table.idle();
  return hasMoved;
}

/** Plays until each of `movers` has made a move, or with none, until the game is over. */
async function playOn(players, movers?) {
  const due = new Set(movers);
  while (!movers || due.size > 0) {
    const { position } = await players[0].saved();
    if (position.outcome) break;
    const asked = position.waits_for.map((seat) => players[seat - 1]);
    const player = asked.find((it) => due.has(it)) ?? asked[0];
    if (await tryMove(player)) due.delete(player);
  }
  expect(due.size, "players who never moved").toBe(0);
}

async function finishTogether(table, friend) {
  const { server } = table;
  const players = [table, friend];
  await bringIn(table, friend);
  await playOn(players, players);

  await server.stop();
  await expect(friend.page.getByText("The connection is lost")).toBeVisible();
  await server.start();
  await expect(friend.page.getByText("The connection is lost")).toBeHidden();
  await friend.page.reload();
  await playOn(players, [friend]);
  await playOn(players);
  await expect(friend.ending.locator("p").first()).toHaveText(
    await table.ending.locator("p").first().textContent(),
  );

  const finished = table.page.url();
  await table.button("Play again").click();
  await expect(table.page).not.toHaveURL(finished);
  await friend.button("To the next game").click();
  await expect(friend.page).toHaveURL(new RegExp(`${new URL(table.page.url()).hash}$`));
  await expect(table.page.getByRole("list", { name: "People" })).toContainText("● <b>Ann");
}

// From each of these, whatever is chosen, both players move and then the guest moves again.
const isLastRound = ({ view }) => view.round === 2;
for (const [game, isWanted] of [
  ["two-round-court", isLastRound],
  ["brief-delve", isLastRound],
  ["two-round-climb", asks("attack")],
]) {
  test(
    `two browsers finish ${game} together, through a restart and a reload`,
    { tag: game === "two-round-court" ? [] : "@long" },
    async ({ table, friend }) => {
      await table.open({ game, players: 2 }, (saved) => saved.playUntil(isWanted));
      if (game.includes("delve")) await table.button("Go on").click();
      await finishTogether(table, friend);
    },
  );
}

for (const game of ["Pushover", "Brief Delve", "Brief climb"]) {
  test(`two browsers play the whole of ${game}`, { tag: "@long" }, async ({ table, friend }) => {
    await table.openFrontPage();
    await startForTwo(table, game);
    await finishTogether(table, friend);
  });
}

test("heroes choose at once and in secret, talk, point, and ask to undo", async ({
  table,
  friend,
  page,
}) => {
  await table.open({ game: "ashmoor-delve", players: 2 });
  await table.button("Go on").click();
  await bringIn(table, friend);
  await friend.button("Go on").click();
  const card = (player, name) =>
    player.page.getByRole("group", { name: "Cards" }).getByRole("button", { name });
  await card(table, /Cleave/).click();
  await card(friend, /Flare/).click();
  await card(friend, /Mend/).click();
  await friend.button("Confirm").click();
  await expect(friend.page).toHaveTitle(/^Waiting for Hal/);
  await expect(page).toHaveTitle(/^Your move/);
  await expect(card(table, /Cleave/)).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator("body")).not.toContainText("Flare");

  await friend.button(/^Chat/).click();
  await friend.page.getByLabel("Message").fill("Take <i>this</i> one");
  await friend.button("Send").click();
  await expect(page.getByRole("status").filter({ hasText: "Take <i>this</i> one" })).toBeVisible();
  await friend.button("Point at something").click();
  await friend.page.locator("[data-hex=B2]").click();
  await expect(page.locator(".ring")).toHaveText("<b>Ann");

  for (const answer of ["Keep it", "Take it back"]) {
    await table.button("Undo").click();
    await friend.button(answer).click();
    if (answer === "Keep it") await expect(table.prompt).toContainText("<b>Ann keeps that choice");
  }
  await expect(friend.prompt).toContainText("Lanternwright: choose two cards");

  await friend.page.goto(new URL("/", friend.page.url()).href);
  await expect(page.getByRole("list", { name: "People" })).toContainText("<b>Ann (away)");
  await openDialog(table);
  await table.button("New link for <b>Ann").click();
  await table.button("Make a new link").click();
  await friend.page.goto(await page.getByRole("textbox", { name: /seat link/ }).inputValue());
  await expect(friend.page).toHaveURL(/#\/table\/\w+$/);
  const seated = friend.page.url();
  await friend.page.goto(`${seated.replace("/table/", "/seat/")}/outdated`);
  await expect(friend.page.getByRole("alert")).toContainText("has been replaced");
  await friend.page.goto(seated);
  await page.getByLabel("Player 2").selectOption("greedy");
  await expect(friend.prompt).toContainText(/Waiting for Hal.*A bot has your seat/s);
  await table.button("Send <b>Ann away").click();
  await table.expectAccessible();
  await table.button("Yes, send them away").click();
  await expect(friend.page.getByRole("dialog")).toContainText("Your link does not open this table");
});

test("a game is named, scrubbed, forked, exported and opened again", async ({ table, page }) => {
  await table.open({ game: "skirmish" });
  for (let moves = 0; moves < 3; moves++) await table.dawdle();
  await openDialog(table);
  await page.getByLabel("The table's name").fill("Tuesday");
  const download = page.waitForEvent("download");
  await table.button("Export").click();
  await expect(page.getByRole("dialog")).toContainText("were dealt afresh");
  await table.button("Replay from the start").click();
  await table.button("Pause").click();
  await page.getByRole("slider", { name: "Choice" }).fill("1");
  await expect(table.prompt).toContainText("choice 1 of 3");
  await openDialog(table);
  await table.button("Fork at choice 1").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Skirmish, forked at choice 1");
  await table.dawdle();

  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.getByRole("link", { name: /^Tuesday/ })).toBeVisible();
  const file = await download;
  expect(file.suggestedFilename()).toBe("Tuesday.replay");
  const buffer = readFileSync(await file.path());
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "renamed.txt", mimeType: "", buffer });
  await expect(table.prompt).toContainText(/choice 3 of 3.*dealt afresh/s);
});

test(
  "behind nginx, under a name that is not localhost, only a link lets anybody in",
  { tag: "@long" },
  async ({ table, friend, server }, info) => {
    const port = await sparePort();
    await server.stop();
    server.options = ["--public-url", `http://${NAME}:${port}`];
    await server.start();
    // The proxy's settings are those that the docs give.
    const [location] = /location \/ \{.*?\}/s.exec(readFileSync("../docs/hosting.md", "utf8"));
    const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
      .map((it) => `${it}_temp_path ${it};`)
      .join(" ");
    const site = `listen 127.0.0.1:${port}; ${location.replace("http://127.0.0.1:7467", server.url.slice(0, -1))}`;
    const settings = `daemon off; master_process off; pid nginx.pid; events {} http { ${paths} access_log access.log; server { ${site} } }`;
    writeFileSync(info.outputPath("nginx.conf"), settings);
    const env = { PATH: `${process.env.PATH}:/usr/sbin` };
    const nginx = spawn("nginx", ["-e", "stderr", "-p", info.outputPath(), "-c", "nginx.conf"], {
      stdio: "inherit",
      env,
    });
    try {
      await table.openFrontPage();
      await expect(table.page.getByText("somebody else's server")).toBeVisible();
      await table.expectAccessible();
      await table.page.goto(`${server.url}#/host/wrong`);
      await expect(table.page.getByRole("alert")).toContainText("replaced by a newer one");
      await table.expectAccessible();
      const link = readFileSync(`${server.data}/host-link.txt`, "utf8").trim();
      const context = await friend.page.context().browser().newContext();
      const host = new Table(await context.newPage(), server);
      await expect(() => host.page.goto(link)).toPass();
      expect(await host.page.evaluate(() => [navigator.clipboard, crypto.randomUUID])).toEqual([
        undefined,
        undefined,
      ]);
      await startForTwo(host, "Skirmish");
      await bringIn(host, friend, "Make the invitation");
      await friend.dawdle();
      await expect(host.log).toContainText("holds");
      await openDialog(host);
      await host.button("Copy").click();
      await expect(host.button("Copied")).toBeVisible();
      await friend.button("Rules").click();
      await friend.page.getByRole("link", { name: "All the rules" }).click();
      await expect(friend.page.getByText("Goal and end of the game")).toBeVisible();
      expect(readFileSync(info.outputPath("access.log"), "utf8")).not.toMatch(/[0-9a-f]{32}/);
      await context.close();
    } finally {
      nginx.kill();
    }
  },
);
