// The schemas, held against the shipped models by a validator that is not ours.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { program } from "../program";

for (const [ruleset, ...files] of [
  ["court", "games/black-court/game.yaml", "examples/mourning-court.yaml"],
  ["delve", "games/ashmoor-delve/game.yaml", "examples/cinder-kennels.yaml"],
  ["lethe", "games/gates-of-lethe/game.yaml", "examples/pipers-debt.yaml"],
]) {
  test(`the ${ruleset} schema takes our models and refuses slips`, () => {
    const schema = JSON.parse(execFileSync(program, ["schema", ruleset], { encoding: "utf8" }));
    const validate = new Ajv({ strict: false, allErrors: true }).compile(schema);
    for (const file of files) {
      validate(parse(readFileSync(`../${file}`, "utf8"), { merge: true }));
      expect(validate.errors?.map((it) => `${it.instancePath} ${it.message}`)).toBeUndefined();
    }
    expect(validate({ cards: { slip: { nmae: "Slip" } } })).toBe(false);
    expect(validate({ flow: [{ do: "dance" }] })).toBe(false);
  });
}
