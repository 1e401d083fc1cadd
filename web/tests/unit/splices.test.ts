// What the editor's forms do to a model's text.

import { expect, test } from "vitest";
import { parse } from "yaml";
import { edited } from "../../src/editor/edits";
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

const EDITS = {
  "an item leaves a block with its comment": [
    "a:\n  - 1 # one\n  - 2 # two\n",
    "remove a.0",
    "a:\n  - 2 # two\n",
  ],
  "an item leaves brackets": ["a: [1, { b: 2 }, 3] # a\n", "remove a.1", "a: [1, 3] # a\n"],
  "the first key leaves braces": ["a: { b: 1, c: 2 }\n", "remove a.b", "a: { c: 2 }\n"],
  "a key leaves a dash's line": ["a:\n  - b: 1\n    c: 2\n", "remove a.0.b", "a:\n  - c: 2\n"],
  "what leaves hands its anchors on": [
    "a:\n  <<: &x { b: 1 }\n  c: 2\n# d\nd: { <<: *x }\n",
    "remove a",
    "# d\nd: { <<: &x { b: 1 } }\n",
  ],
  "a merged key is written out of the merge": [
    "a: { <<: { b: 1, c: 2 }, b: 3 }\n",
    "remove a.b",
    "a: { c: 2 }\n",
  ],
  "a base's key is marked": [
    "extends: base\n",
    "remove cards.jab.xp",
    "extends: base\ncards:\n  jab:\n    xp: { remove: true }\n",
  ],
  "an item joins a block": [
    "a:\n  - 1 # one\nz: 0\n",
    "insert a.1",
    "a:\n  - 1 # one\n  - 9\nz: 0\n",
  ],
  "an item joins brackets": ["a: [1] # a\n", "insert a.0", "a: [9, 1] # a\n"],
  "items change places with their comments": [
    "a:\n  - 1 # one\n  - b: 2\n    c: 3\n",
    "swap a.0",
    "a:\n  - b: 2\n    c: 3\n  - 1 # one\n",
  ],
  "a step is put before one of a base's": [
    "extends: base\n",
    "insert flow.0",
    "extends: base\nsteps:\n  first:\n    add_before: [9]\n",
  ],
  "a base's step is changed by its id": [
    "extends: base\n",
    "set flow.0.draw",
    "extends: base\nsteps:\n  first:\n    draw: 9\n",
  ],
};

for (const [name, [text, edit, after]] of Object.entries(EDITS)) {
  test(name, () => {
    const [kind, dotted] = edit.split(" ");
    const path = dotted.split(".").map((key) => (/\d/.test(key) ? Number(key) : key));
    const base = { ...BASE, flow: [{ id: "first", draw: 1 }] };
    const model = { ...base, ...parse(text, { merge: true }) };
    expect(edited({ text, model }, { kind, path, value: 9 }, base).text).toBe(after);
  });
}
