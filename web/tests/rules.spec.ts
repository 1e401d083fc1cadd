import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { program } from "./program";
import { expect, expectAccessible, test } from "./table";

const MM = 96 / 25.4;
const MARKUP = "<img src=x onerror=alert(1)></script><b>bold</b>";

/** Runs the command, and opens the page that it writes with nothing else within reach. */
async function openWritten(page, testInfo, model, [command, ...args]) {
  const [file, out] = [testInfo.outputPath("game.yaml"), testInfo.outputPath("page.html")];
  writeFileSync(file, JSON.stringify(model));
  const said = execFileSync(
    program,
    [command, file, ...args, ...(command === "print" ? ["--out", out] : [])],
    {
      maxBuffer: 1 << 25,
    },
  );
  if (command === "rules") writeFileSync(out, said);
  const strays = [];
  page.on("pageerror", (error) => strays.push(error.message));
  page.on(
    "request",
    (request) => /^data:|page\.html/.test(request.url()) || strays.push(request.url()),
  );
  await page.goto(pathToFileURL(out).href);
  await page.evaluate(() => document.fonts.ready);
  return strays;
}

for (const [width, height] of [
  [1280, 720],
  [390, 844],
]) {
  test(`at ${width}×${height} the track shows where a table is, and leads to its rules`, async ({
    table,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await table.open({ game: "black-court" });
    await table.button("Rules").click();
    await expect(page.locator("[aria-current=step]")).toHaveText([
      /Round/,
      /Party phase/,
      /Action/,
      /One member acts\s*Now/,
    ]);
    await page.getByText("Pick the nearest foe in sight", { exact: true }).click();
    await expect(page.getByText(/otherwise roll a d6/)).toBeVisible();
    await table.expectAccessible();

    await page.getByRole("link", { name: "All the rules" }).click();
    await expect(page.getByRole("region", { name: "Worked examples" })).toContainText(
      "Black Rook 1 hp: 23",
    );
    const spades = page.getByRole("region", { name: "Spades" });
    if (width < 500) {
      await expect(spades.getByRole("list")).toBeHidden();
      await spades.getByRole("heading").click();
    }
    await expect(spades.getByRole("list")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    await table.expectAccessible();
    await table.button("All steps in words").click();
    await expect(
      page.getByRole("region", { name: "All steps in words" }).getByRole("list").first(),
    ).toBeVisible();
    await page.getByRole("link", { name: "Rules diagram" }).first().click();
    await expect(page.getByRole("region", { name: "The diagram" })).toContainText(
      "ranged or distance == 1",
    );
    await page.getByRole("link", { name: "The table" }).click();
    await table.idle();
  });
}

test("markup stays text in every view of a written page", async ({ page }, testInfo) => {
  const label = { name: MARKUP, about: MARKUP };
  const model = {
    extends: "ashmoor-delve",
    ...label,
    summary: MARKUP,
    cards: { cleave: label, roar: label },
    figures: { imp: label },
    zones: { lost: label },
    scenarios: { hall: label },
    examples: { focus: label },
    steps: {
      order: { title: MARKUP, about: MARKUP },
      try: { endings: { slain: { says: MARKUP } } },
    },
  };
  const strays = await openWritten(page, testInfo, model, ["rules", "--format", "html"]);
  for (const view of [
    "Rules",
    "Rules diagram",
    "Model (YAML)",
    "See how it's made",
    "Print and play",
  ]) {
    const link = page.getByRole("navigation").getByRole("link", { name: view, exact: true });
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
    await expect(
      page.locator("main > :not(h1)").filter({ hasText: "<b>bold</b>" }).first(),
    ).toBeVisible();
    await expect(page.locator("img, b, svg path:not([d])")).toHaveCount(0);
    // axe takes most of a minute over these.
    if (process.env.UNDERCROFT_LONG) await expectAccessible(page);
  }
  expect(strays).toEqual([]);
});

for (const [paper, width] of [
  ["a4", 210],
  ["letter", 215.9],
]) {
  test(`on ${paper}, cards are true to size, whole, and backed`, async ({ page }, testInfo) => {
    const wordy = {
      bottom: Array.from({ length: 30 }, () => ({ heal_self: 1 })),
      name: "Long ".repeat(20),
    };
    const model = {
      extends: "ashmoor-delve",
      cards: { cleave: wordy },
      statuses: { lens: { about: "So. ".repeat(200) } },
    };
    const strays = await openWritten(page, testInfo, model, ["print", "--paper", paper]);
    await page.emulateMedia({ media: "print" });
    const clipped = () =>
      [...document.querySelectorAll("[data-card]")].flatMap((card) => {
        const [edge, range] = [card.getBoundingClientRect(), document.createRange()];
        const texts = [...card.querySelectorAll("span, em")].filter(
          (it) => !it.children.length && it.textContent && it.checkVisibility(),
        );
        const isOut = (text) => {
          range.selectNodeContents(text);
          const [box, half] = [
            range.getBoundingClientRect(),
            text.closest(".half")?.getBoundingClientRect() ?? edge,
          ];
          return box.bottom > half.bottom + 2 || box.top < half.top - 2 || box.right > edge.right;
        };
        return texts.some(isOut) ? [card.dataset.card] : [];
      });
    await expect.poll(() => page.evaluate(clipped)).toEqual([]);

    const places = (selector) =>
      page.locator(selector).evaluateAll((all) =>
        all.map((it) => {
          const [box, sheet] = [
            it.getBoundingClientRect(),
            it.closest(".sheet").getBoundingClientRect(),
          ];
          const [x, y] = [box.x + box.width / 2 - sheet.x, box.y + box.height / 2 - sheet.y];
          return {
            id: it.dataset.card ?? it.dataset.back,
            x,
            y,
            width: box.width,
            height: box.height,
          };
        }),
      );
    const [fronts, backs] = [await places("[data-card]"), await places("[data-back]")];
    expect(fronts.length).toBe(6 + 16 + 24 + 20 + 20 + 10);
    expect(backs.map(({ id }) => id)).toEqual(fronts.map(({ id }) => id));
    for (const [nth, front] of fronts.entries()) {
      expect(front.width / MM).toBeCloseTo(63.5, 1);
      expect(front.height / MM).toBeCloseTo(88.9, 1);
      expect((front.x + backs[nth].x) / MM).toBeCloseTo(width, 1);
      expect(front.y).toBeCloseTo(backs[nth].y, 0);
    }

    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const widths = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(
      ([, points]) => (points / 72) * 25.4,
    );
    expect(widths.filter((it) => Math.abs(it - width) > 0.5)).toEqual([]);
    const rulesPages = widths.length - (await page.locator(".sheet").count());
    expect(rulesPages >= 3 && rulesPages <= 10, `${rulesPages} pages of rules`).toBe(true);
    expect(strays).toEqual([]);
  });
}
