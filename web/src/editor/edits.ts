// Making a change in a model's text and in its values at once, so that no form waits for the server.

import type { Change } from "../api/wire";
import { type Splice, spliced } from "./splices";
import { getIn, isRecord, listIn, type Path, without, withValue } from "./values";
import { YamlText } from "./yamlText";

export type Edit = Change | { kind: "swap"; path: Path };

/** A text, and the model that it makes with all that it extends. */
export interface Version {
  text: string;
  model: unknown;
}

export function setting(path: Path, value: unknown): Edit {
  return { kind: "set", path, value, after: null };
}

export function inValues(model: unknown, edit: Edit): unknown {
  if (edit.kind === "set") return withValue(model, edit.path, edit.value);
  if (edit.kind === "remove") return without(model, edit.path);
  const [list, nth] = [edit.path.slice(0, -1), Number(edit.path.at(-1))];
  const items = listIn(model, list);
  const changed =
    edit.kind === "insert"
      ? items.toSpliced(nth, 0, edit.value)
      : items.toSpliced(nth, 2, items[nth + 1], items[nth]);
  return withValue(model, list, changed);
}

function inText(typed: YamlText, edit: Edit, base: unknown): Splice[] {
  if (edit.kind === "insert") return typed.insert(edit.path, edit.value);
  if (edit.kind === "remove") return typed.remove(edit.path, base);
  if (edit.kind === "swap") return typed.swap(edit.path);
  // A parameter may be typed as its value alone.
  const [section, , key] = edit.path;
  const own = getIn(typed.values, edit.path.slice(0, 2));
  const isBare = section === "params" && key === "value" && own !== undefined && !isRecord(own);
  return typed.set(isBare ? edit.path.slice(0, 2) : edit.path, edit.value, edit.after ?? undefined);
}

/** An expansion changes a step of the flow by its id. Failing that, it takes the flow for its own. */
function inInheritedFlow({ text, model }: Version, own: unknown, edit: Edit): string {
  const isNamed = (depth: number): boolean =>
    depth > 1 && typeof getIn(model, [...edit.path.slice(0, depth), "id"]) === "string";
  const isBeside = edit.kind === "insert" && isNamed(edit.path.length);
  const depth = isBeside ? edit.path.length : edit.path.findLastIndex((_, it) => isNamed(it));
  const step = getIn(model, edit.path.slice(0, depth));
  const at = ["steps", String(getIn(step, ["id"]))];
  if (depth > 0 && (isBeside || edit.kind === "set")) {
    const typed = new YamlText(text, withValue({}, at, step));
    const before = [...at, "add_before"];
    const splices = isBeside
      ? typed.set(before, [...listIn(own, before), edit.value])
      : typed.set([...at, ...edit.path.slice(depth)], edit.value);
    return spliced(text, splices);
  }
  const whole = getIn(inValues(model, edit), ["flow"]);
  const owned = spliced(text, new YamlText(text, model).set(["flow"], whole));
  const hasSteps = getIn(own, ["steps"]) !== undefined;
  return hasSteps ? spliced(owned, new YamlText(owned, model).remove(["steps"], {})) : owned;
}

/** `base` is all that the text extends. */
export function edited(version: Version, edit: Edit, base: unknown): Version {
  const typed = new YamlText(version.text, version.model);
  const text =
    edit.path[0] === "flow" && !getIn(typed.values, ["flow"])
      ? inInheritedFlow(version, typed.values, edit)
      : spliced(version.text, inText(typed, edit, base));
  return { text, model: inValues(version.model, edit) };
}
