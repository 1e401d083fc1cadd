// What a ruleset's schema says of a place in a model.

import type { Words } from "../api/wire";
import { getIn, keysIn, leaves, type Path } from "./values";

export interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  allOf?: Schema[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  enum?: unknown[];
  examples?: unknown[];
  description?: string;
  doNotSuggest?: boolean;
  "x-names"?: string;
  "x-facts"?: Record<string, string>;
  "x-titles"?: Record<string, string>;
  "x-words"?: Words;
}

/** A schema with all that it refers to or may be. */
function variants(schema: Schema, root: Schema): Schema[] {
  const referred = schema.$ref ? [getIn(root, schema.$ref.split("/").slice(1)) as Schema] : [];
  const others = [...referred, ...(schema.anyOf ?? []), ...(schema.allOf ?? [])];
  return [schema, ...others.flatMap((other) => variants(other, root))];
}

export function schemasAt(path: Path, root: Schema): Schema[] {
  const inner = (schema: Schema, key: string | number): Schema | boolean | undefined =>
    typeof key === "number"
      ? (schema.items ?? schema)
      : ((getIn(schema.properties, [key]) as Schema | undefined) ?? schema.additionalProperties);
  return path.reduce(
    (schemas, key) =>
      schemas
        .map((it) => inner(it, key))
        .flatMap((it) => (typeof it === "object" ? variants(it, root) : [])),
    [root],
  );
}

/** The ids that an `x-names` stands for. */
export function idsIn(model: unknown, section: string): string[] {
  if (section !== "scopes") return keysIn(model, [section]);
  const ids = leaves(getIn(model, ["flow"])).filter(([path]) => path.at(-1) === "id");
  return [...new Set(ids.map(([, id]) => String(id)))];
}
