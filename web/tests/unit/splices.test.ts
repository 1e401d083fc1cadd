// What the editor's forms do to a model's text.

import { expect, test } from "vitest";
import { parse } from "yaml";
import { painted } from "../../src/editor/painting";
import { spliced } from "../../src/editor/splices";
import { YamlText } from "../../src/editor/yamlText";

const BASE = { cards: { jab: { top: [{ move: 1 }, { attack: 2 }], xp: 1 } } };

const CASES = {
  "a number keeps its comment": ["a:  { b: 1 }  # why\n", "a.b", 2, "a:  { b: 2 }  # why\n"],
  "text is quoted where it must be": ["a: { b: x }", "a.b", "1, #2", 'a: { b: "1, #2" }'],
  "a key is added in braces": ["a: { b: 1 }\n", "a.c", true, "a: { b: 1, c: true }\n"],
  "a key is added to a block": [
    "a:\n    b: 1 # b\n\nz: 0",
    "a.c",
    2,
    "a:\n    b: 1 # b\n    c: 2\n\nz: 0",
  ],
  "an empty heading is filled": [
    "cards:\nz: 0\n",
    "cards.jab.xp",
    2,
    "cards: { jab: { xp: 2 } }\nz: 0\n",
  ],
  "an alias is written out": ["a: &x [1, 2]\nb: *x\n", "b.1", 3, "a: &x [1, 2]\nb: [1, 3]\n"],
  "an anchor moves on": ["a: &x [1, 2]\nb: *x\nc: *x", "a.0", 3, "a: [3, 2]\nb: &x [1, 2]\nc: *x"],
  "a merged value is overridden": [
    "a: { <<: &x { b: { c: 1, d: 2 } } }\n",
    "a.b.c",
    3,
    "a: { <<: &x { b: { c: 1, d: 2 } }, b: { c: 3, d: 2 } }\n",
  ],
  "a base's list is replaced whole": [
    "extends: base",
    "cards.jab.top.1.attack",
    5,
    "extends: base\ncards:\n  jab:\n    top: [{ move: 1 }, { attack: 5 }]\n",
  ],
  "a map keeps its indent": [
    "m: | # map\n   . .\n   # .\n\nz: 0",
    "m",
    ". ^\n# .\n",
    "m: | # map\n   . ^\n   # .\n\nz: 0",
  ],
};

for (const [name, [before, dotted, value, after]] of Object.entries(CASES)) {
  test(name, () => {
    const path = dotted.split(".").map((key) => (/\d/.test(key) ? Number(key) : key));
    const text = spliced(before, new YamlText(before, BASE).set(path, value));
    expect(text).toBe(after);
    expect(path.reduce((it, key) => it[key], parse(text, { merge: true }))).toBe(value);
  });
}

test("painting grows a map, and moves what there is only one of", () => {
  const legend = [{ symbol: "_" }, { symbol: "." }];
  expect(painted("1 .\n# #\n", [2, 2], { symbol: "1", single: true }, legend)).toBe(
    ". . _\n# # _\n_ _ 1\n",
  );
  expect(painted("1.\n##", [1, 0], { symbol: "#" }, legend)).toBe("1#\n##\n");
});
