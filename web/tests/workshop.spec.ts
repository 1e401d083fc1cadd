// A new card with a new status and a picture, from the gallery to a real table, with no YAML typed.

import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { field, fileFrom, form, group, make, saved } from "./editing";
import { expect, test } from "./table";

const GAMES = {
  Ashmoor: {
    text: readFileSync("tests/models/short-delve.yaml", "utf8"),
    shelves: ["Conditions", "Hero cards"],
    like: "Cleave",
    steps: "Top",
    lever: ["figures.imp.hp", 1, 9],
    aim: ["Wins, in %", 0],
  },
  Lethe: {
    text: readFileSync("tests/models/brief-climb.yaml", "utf8"),
    shelves: ["Statuses", "Kit cards"],
    like: "Cleave",
    steps: "Plain",
    lever: ["vigour", 40, 99],
    aim: ["Rounds, if it matters", 30],
  },
  tabletop: {
    text: readFileSync("src/starters/cards.yaml", "utf8"),
    shelves: ["Statuses", "Deck"],
    steps: "Effect",
    lever: ["height", 2, 20],
    aim: ["Wins, in %", 100],
  },
};

/** Takes choices until the card has given its status, preferring those that name it. */
async function playUntilGiven(table, game) {
  for (let tries = 0; tries < 200; tries++) {
    const { id, position: first } = await table.server.call("POST", "tables", { game });
    let position = first;
    for (let choices = 0; !position.outcome && choices < 150; choices++) {
      const all = position.ask.choices;
      const choice = (
        all.find((it) => JSON.stringify(it).includes("moonfall")) ??
        all[Math.floor(Math.random() * all.length)]
      ).id;
      const { version } = position;
      const advance = await table.server.call("POST", `tables/${id}/choose`, { choice, version });
      ({ position } = advance);
      if (JSON.stringify({ ...advance, position: null }).includes("Moonstruck")) return id;
    }
  }
  throw new Error("the card never gave its status");
}

for (const [name, { text, shelves, like, steps, lever, aim }] of Object.entries(GAMES)) {
  test(`a card is made, measured, tuned, played and exported in ${name}`, async ({
    table,
    page,
  }) => {
    await table.openFrontPage();
    const picture = await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 200 } });
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "game.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });

    if (name === "tabletop") await make(table, "Figures", "Moon");
    await make(table, shelves[0], "Moonstruck");
    await make(table, shelves[1], "Moonfall", like);
    await field(form(page), "Picture").setInputFiles({
      name: "moon.png",
      mimeType: "image/png",
      buffer: picture,
    });
    await field(form(page), "Flavour text").fill("It <b>falls</b>.");
    if (name === "tabletop") {
      await field(form(page), "Add a rule").selectOption("effect");
    }
    const list = group(page, steps);
    await field(list, "Add a step").selectOption("gain");
    const step = list.getByRole("listitem").last();
    await field(step, "Status").selectOption({ label: "Moonstruck" });
    await field(step, "Detail").selectOption("amount");
    await field(step, "Amount").fill("2");
    await saved(page);
    const face = group(page, "As it will look");
    await expect(face).toContainText(/(2 Moonstruck|Moonstruck 2).*It <b>falls<\/b>/s);
    await expect(face.locator("image").first()).toHaveAttribute("href", /^\/pictures\/moon-/);

    const findings = page.getByRole("article", { name: "Findings" });
    await table.button("Lab").click();
    await page.getByRole("spinbutton", { name: /^Games/ }).fill("40");
    await page.getByRole("combobox", { name: "Bot" }).selectOption("random");
    await table.button("Run").click();
    await expect(findings.getByRole("row", { name: /Moonfall/ })).toBeVisible();

    await table.button("Tune").click();
    const key = page.url().split("/").at(-2);
    const dials = await table.server.call("GET", `games/${key}/dials`);
    const [setting, from, to] = lever;
    const own = dials.find((it) => /^Moonfall: .*Moonstruck/.test(it.name));
    const other = dials.find((it) => it.setting === setting);
    await page.getByLabel("A number to change").fill(other.name);
    await field(page, "From").fill(String(from));
    await field(page, "To").fill(String(to));
    await table.button("Vary another").click();
    await page.getByLabel("A number to change").last().fill(own.name);
    await page.getByLabel("Wins, in %").clear();
    await page.getByLabel(aim[0]).fill(String(aim[1]));
    await table.button("Run").click();
    await table.button("Apply").click();
    await saved(page);
    const tuned = await table.server.call("GET", `games/${key}/dials`);
    expect(tuned.find((it) => it.setting === setting).value).not.toBe(other.value);

    await table.button("Print").click();
    await table.button("Choose cards").click();
    await page.getByLabel("Every card").uncheck();
    await page.getByRole("dialog").getByLabel("Moonfall").check();
    await table.button("Done").click();
    await expect(page.locator(".sheet [data-card]:not([data-card=moonfall])")).toHaveCount(0);
    await table.button("Export images or a deck").click();
    const images = Object.entries(unzipSync(await fileFrom(table, "Save card images")));
    expect(images.map(([file]) => file.split("/")[1])).toEqual(["back.png", "01 Moonfall x1.png"]);
    const png = Buffer.from(images[1][1]);
    const perMetre = png.readUInt32BE(png.indexOf("pHYs") + 4);
    expect([png.readUInt32BE(16), png.readUInt32BE(20), Math.round(perMetre * 0.0254)]).toEqual([
      825, 1125, 300,
    ]);
    await page.getByLabel("the folder that you will unzip into").fill("/cards");
    const decks = unzipSync(await fileFrom(table, "Save a Tabletop Simulator deck"));
    const [card] = JSON.parse(strFromU8(decks["decks.json"])).ObjectStates;
    expect(card).toMatchObject({ Nickname: "Moonfall", CardID: 100 });
    expect(Object.keys(decks).map((it) => `file:///cards/${it}`)).toEqual([
      card.CustomDeck[1].BackURL,
      card.CustomDeck[1].FaceURL,
      "file:///cards/decks.json",
    ]);

    await page.goto(`${table.server.url}#/table/${await playUntilGiven(table, key)}`);
    await expect(table.log).toContainText("Moonstruck");
  });
}
