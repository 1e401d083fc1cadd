// Whatever the editor's menus offer, held against the checker.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { inValues } from "../../src/editor/edits";
import { adding, LOOKS, newEntry, newKeys } from "../../src/editor/forms/keys";
import { Menus } from "../../src/editor/forms/menus";
import { callOf, newSteps } from "../../src/editor/forms/steps";
import { isBefore, placing, retargeting, targetMenu } from "../../src/editor/forms/targets";
import { shelvesOf } from "../../src/editor/shelves";
import { getIn, keysIn, withValue } from "../../src/editor/values";
import { Server } from "../program";

const server = new Server(mkdtempSync(join(tmpdir(), "menus-")));
beforeAll(() => server.start());
afterAll(async () => {
  await server.stop();
  rmSync(server.data, { recursive: true });
});

const GAMES = ["black-court", "ashmoor-delve", "gates-of-lethe", "mirelight", "orrins-peal"];

for (const game of process.env.UNDERCROFT_LONG ? GAMES : ["black-court", "mirelight"]) {
  test(`no rule or step that a menu offers in ${game} is an error`, async () => {
    const first = await server.call("POST", "copies", { game });
    const schema = await server.call("GET", `games/${first.id}/schema`);
    const whole = { ...first.model, examples: {} };
    const menusOf = (model) =>
      new Menus({ model, saved: first, get: (path) => getIn(model, path) }, () => schema);
    const [errors, offered] = [[], new Set()];
    let { revision } = first;
    async function check(what, model) {
      const change = { text: JSON.stringify(model) };
      const draft = await server.call("PUT", `copies/${first.id}`, { revision, change });
      revision = draft.revision;
      offered.add(what.at(-1));
      const problem = draft.problems.find(({ warning }) => !warning);
      if (problem) errors.push(`${what.join(" ")}: ${problem.message}`);
    }

    const [sorts, lists] = [new Set(), new Set()];
    const entries = shelvesOf(first.book, whole).flatMap((shelf) => shelf.entries);
    // A zone's keys can contradict the steps that use it, and so can an encounter's.
    const parts = entries.filter(({ section }) => !["zones", "encounters"].includes(section));
    for (const { section, id, item } of parts) {
      const path = [section, id];
      const open = first.open_keys[`${section}.${item?.id ?? id}`].filter(
        (it) => !LOOKS.includes(it),
      );
      const sort = String([section, open, getIn(whole, [...path, "target"]) === undefined]);
      if (sorts.has(sort)) continue;
      sorts.add(sort);
      const models = [[whole, keysIn(whole, path)]];
      for (const { value } of newKeys(menusOf(whole), path, open)) {
        const model = adding(menusOf(whole), path, value).reduce(inValues, whole);
        await check([...path, value], model);
        if (["when", "before"].includes(value) && !lists.has(value)) models.push([model, ["do"]]);
        lists.add(value);
      }
      for (const [model, keys] of models) {
        const menus = menusOf(model);
        const key = keys.find(
          (it) => Array.isArray(menus.draft.get([...path, it])) && menus.takesSteps([...path, it]),
        );
        const list = String([
          key,
          getIn(model, [...path, "before"]),
          getIn(model, [...path, "target"]) === undefined,
        ]);
        if (!key || lists.has(list)) continue;
        lists.add(list);
        const [at, emptied] = [[...path, key, 0], withValue(model, [...path, key], [])];
        for (const { value, step } of newSteps(menus, isBefore(menus, at))) {
          const placed = placing(menusOf(emptied), at, step).reduce(inValues, emptied);
          await check([...path, key, value], placed);
          if (!["give", "hurt", "defeat"].includes(value)) continue;
          const arg = callOf(step, menus.words).word.args.find(({ holds }) => holds === "figure");
          for (const way of targetMenu(menus, at).options.filter(({ group }) => group)) {
            const steps = retargeting(menus, at, step, arg, way.value);
            await check([...path, key, value, way.value], withValue(model, [...path, key], steps));
          }
        }
      }
      for (const own of ["abilities", "triggers"].filter((it) => open.includes(it))) {
        const at = [...path, own, "one_more"];
        await check(at, withValue(whole, at, newEntry(menusOf(whole), at)));
      }
    }
    expect(errors).toEqual([]);
    expect([...offered]).toEqual(expect.arrayContaining(["when", "if", "shuffle"]));
    expect(offered).not.toContain("set_up");
  }, 400_000);
}
