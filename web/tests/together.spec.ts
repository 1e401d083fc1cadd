// What two people do to each other's pages, and over days.

import { bringIn, expect, openDialog, test } from "./friends";
import { asks } from "./positions";
import { Table } from "./table";

const COURT = { game: "skirmish", players: 2 };
const moment = async (table) => (await table.saved()).position.moment;
const home = (player) => player.page.goto(new URL("/", player.page.url()).href);

test("pointing presses nothing, and works on anything", async ({ table, friend, page }) => {
  await table.open({ game: "gates-of-lethe", players: 2 });
  await bringIn(table, friend);
  await table.button(/^Sworn/).click({ modifiers: ["Alt"] });
  await expect(friend.page.locator(".ring")).toHaveText("Hal");
  expect(await moment(table)).toBe(0);

  await table.button(/^Sworn/).click();
  await friend.button(/^Mourner/).click();
  await table.answer("Fight").waitFor();
  const before = await moment(table);
  await table.button(/^Chat/).click();
  await table.button("Point at something").click();
  await table.answer("Fight").click();
  await expect(friend.page.getByText("Hal points at “Fight”.")).toBeVisible();
  await page.getByRole("link", { name: "All games" }).click({ modifiers: ["Alt"] });
  await expect(friend.page.getByText("Hal points at “All games”.")).toBeVisible();
  expect(await moment(table)).toBe(before);
});

test("a host who opens a guest's links is asked, and can be the host again", async ({
  table,
  page,
  server,
}) => {
  await table.open(COURT);
  const id = page.url().split("/").at(-1);
  const { key } = await server.call("POST", `tables/${id}/invitation`, { text: "Hal" });
  await page.goto(`${server.url}#/join/${key}`);
  await expect(page.getByRole("link", { name: "Stay the host" })).toBeVisible();
  await page.getByLabel("Your name").fill("Ann");
  await table.button("Sit down").click();
  await expect(table.prompt).toContainText("Ann, Rook");
  await openDialog(table);
  await table.button("Be the host again").click();
  await expect(table.prompt).toContainText("Hal, King");

  const link = await server.call("POST", `tables/${id}/guests/1/link`);
  await page.goto(`${server.url}#/seat/${id}/${link.key}`);
  await page.getByRole("link", { name: "Stay the host" }).click();
  await expect(table.prompt).toContainText("Hal, King");
});

test(
  "a second device's invitation leaves the first alive, and a replaced one is taken down",
  { tag: "@long" },
  async ({ table, friend, page, browser }) => {
    await table.open(COURT);
    await bringIn(table, friend);
    await openDialog(table);
    const first = await page.getByRole("textbox", { name: "Invitation" }).inputValue();
    const context = await browser.newContext();
    const second = new Table(await context.newPage(), table.server);
    await second.page.goto(page.url());
    await openDialog(second);
    await second.button("Invite").click();
    await expect(second.page.getByLabel("Your name")).toHaveValue("Hal");
    await second.button("Make the invitation").click();
    await second.page.getByText("If a link has got out").click();
    const headers = { authorization: `Bearer ${first.split("/").at(-1)}` };
    expect((await fetch(`${table.server.url}api/invitation`, { headers })).status).toBe(200);

    await second.button("Replace the invitation").click();
    await second.button("Replace them").click();
    await expect(page.getByRole("dialog")).toContainText("has been replaced, on another device");
    await context.close();
  },
);

test("a guest's joining keeps the host's picked card, and a change of seats is told", async ({
  table,
  friend,
  page,
}) => {
  await table.open({ game: "short-delve" });
  await table.button("Go on").click();
  await table.button(/Cleave/).click();
  await bringIn(table, friend);
  await expect(table.button(/Cleave/)).toHaveAttribute("aria-pressed", "true");

  await friend.button("Go on").click();
  await openDialog(table);
  await page.getByLabel("Player 2").selectOption("0");
  await expect(friend.page.getByText("Hal took seat 2 from <b>Ann.")).toBeVisible();
});

test(
  "a guest pauses the bots for all, and takes a seat back with the host away",
  { tag: "@long" },
  async ({ table, friend, page }) => {
    await table.open({ game: "pushover", players: 2 });
    await bringIn(table, friend);
    const id = page.url().split("/").at(-1);
    await table.server.call("PUT", `tables/${id}/bots`, { bots: ["random", "random"] });
    await friend.answer("Pause").click({ force: true });
    await expect(table.prompt).toContainText("paused by <b>Ann");
    await page.goto("about:blank");

    await openDialog(friend);
    await friend.page.getByLabel("Player 2").selectOption({ label: "You" });
    await expect.poll(async () => (await friend.saved()).position.bots).toEqual(["random", null]);
  },
);

test("chat sends once, keeps what is typed meanwhile, and counts what was missed", async ({
  table,
  friend,
  page,
}) => {
  await table.open(COURT);
  await bringIn(table, friend);
  await friend.button(/^Chat/).click();
  await home(friend);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/chat", (route) => held.then(() => route.continue()));
  await table.button(/^Chat/).click();
  await page.keyboard.type("One");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.type("Tw", { delay: 30 });
  release();
  const lines = page.getByRole("region", { name: "Chat" }).getByRole("listitem");
  await expect(lines.last()).toHaveText("Hal One");
  await page.keyboard.type("o\n");
  await expect(lines).toHaveText([/took seat 2/, "Hal One", "Hal Two"]);

  await friend.page.goBack();
  await expect(friend.button("Chat (2)")).toBeVisible();
});

test(
  "a request to undo names the choice, and waits through an absence and a reload",
  { tag: "@long" },
  async ({ table, friend }) => {
    await table.open(COURT);
    await bringIn(table, friend);
    await friend.act(friend.tile("C3"));
    await expect(table.log).toContainText("Rook moves to C3");
    await home(friend);
    await table.button("Undo").click();
    await expect(table.prompt).toContainText("<b>Ann's, who");

    await friend.page.goBack();
    const request = friend.page.getByRole("dialog", { name: "Undo?" });
    await expect(request).toContainText("Rook: move to C3");
    await friend.page.reload();
    await friend.button("Take it back").click();
    await expect(table.log).not.toContainText("Rook moves");
    await expect(table.log).toContainText("Rook is placed");
  },
);

test(
  "a guest whose storage was deleted finds the game, with whose turn it is",
  { tag: "@long" },
  async ({ table, friend, page }) => {
    await friend.page.addInitScript(() => {
      document.hasFocus = () => false;
      Object.defineProperty(window, "isSecureContext", { value: true });
      function Notification(title, { body }) {
        window["notified"] = `${title}: ${body}`;
      }
      Object.assign(window, {
        Notification: Object.assign(Notification, { permission: "granted" }),
      });
    });
    await table.open({ game: "gates-of-lethe", players: 2 });
    await bringIn(table, friend);
    await expect.poll(() => friend.page.context().cookies()).toHaveLength(1);
    await friend.page.evaluate(() => localStorage.clear());
    await home(friend);
    const listed = (player) => player.page.getByRole("link", { name: /^Gates of Lethe · / });
    await expect(listed(friend)).toContainText(/with Hal.*Waiting for Hal, since/s);
    await friend.expectAccessible();

    await listed(friend).click();
    await expect(friend.prompt).toContainText("Waiting for Hal");
    await table.button(/^Sworn/).click();
    await friend.page.waitForFunction(() => window["notified"] === "Your turn: Gates of Lethe");
    await home(friend);
    await expect(listed(friend)).toContainText("Your turn, since");
    await page.getByRole("link", { name: "All games" }).click();
    await expect(listed(table)).toContainText("Waiting for <b>Ann");
  },
);

test(
  "somebody in a replay is told of their turn, and follows a fork",
  { tag: "@long" },
  async ({ table, friend }) => {
    await table.open({ game: "gates-of-lethe", players: 2 });
    await bringIn(table, friend);
    await openDialog(friend);
    await friend.button("Replay from the start").click();
    await expect(friend.prompt).toContainText("Replay: choice 0 of 0");
    await table.button(/^Sworn/).click();
    await expect(friend.prompt).toContainText("It is your turn");
    await friend.button("Done").click();

    await openDialog(table);
    await table.button("Fork at choice 1").click();
    await expect(friend.page.getByText("Hal has made a second game from choice 1")).toBeVisible();
    await openDialog(friend);
    await friend.button("Go to the fork").click();
    await expect(friend.page).toHaveTitle(/^Your move · Gates of Lethe, forked/);
  },
);

test("a replay keeps its whole log to jump by, and shows a break's offer", async ({
  table,
  page,
}) => {
  let atBreak;
  await table.open({ game: "easy-climb" }, async (game) => {
    await game.playUntil(asks("take"));
    atBreak = game.position.moment;
    await game.playUntil(asks("fight"));
  });
  await page.goto(`${page.url()}/replay/0`);
  await page.reload();
  await expect(table.log).toContainText("Stair of Ash");
  const slider = page.getByRole("slider", { name: "Choice" });
  expect((await slider.boundingBox()).width).toBeGreaterThan(200);

  await table.log.getByRole("button", { name: "Round 2" }).first().click();
  await expect(page.getByRole("banner")).toContainText("Round 2");
  await slider.fill(String(atBreak));
  await expect(page.getByRole("region", { name: "The break" }).getByRole("button")).toHaveCount(3);
  await table.expectAccessible();
});

test("only the latest copies have a box, and a press brings out another", async ({
  table,
  server,
}) => {
  for (let nth = 0; nth < 8; nth++) await server.call("POST", "copies", { game: "black-court" });
  await table.openFrontPage();
  await expect(table.button(/^Play My Black Court/)).toHaveCount(4);
  await table.button("My Black Court 2").click();
  await expect(table.button("Play My Black Court 2")).toBeInViewport();
});
