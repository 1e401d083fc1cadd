// Plain values, as a model's YAML reads, reached by paths.

export type Path = (string | number)[];
export type Values = Record<string, unknown>;

export function isRecord(value: unknown): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function getIn(root: unknown, path: Path): unknown {
  return path.reduce<unknown>(
    (value, key) =>
      typeof value === "object" && value !== null && Object.hasOwn(value, key)
        ? (value as Values)[key]
        : undefined,
    root,
  );
}

/** A copy of `root` with one value changed. */
export function withValue(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = withValue(getIn(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), inner);
  return { ...(isRecord(root) ? root : {}), [key]: inner };
}

export function keysIn(root: unknown, path: Path): string[] {
  const value = getIn(root, path);
  return isRecord(value) ? Object.keys(value) : [];
}

/** Every value that holds no other, with its path from `value`. */
export function leaves(value: unknown, path: Path = []): [Path, unknown][] {
  if (Array.isArray(value)) return value.flatMap((item, nth) => leaves(item, [...path, nth]));
  if (!isRecord(value)) return [[path, value]];
  return Object.entries(value).flatMap(([key, item]) => leaves(item, [...path, key]));
}

/** A copy of `root` without one key, or one item of a list. */
export function without(root: unknown, path: Path): unknown {
  const [holder, key] = [getIn(root, path.slice(0, -1)), path.at(-1)];
  const rest = Array.isArray(holder)
    ? holder.toSpliced(Number(key), 1)
    : Object.fromEntries(Object.entries(holder ?? {}).filter(([own]) => own !== key));
  return withValue(root, path.slice(0, -1), rest);
}

export function listIn(root: unknown, path: Path): unknown[] {
  const value = getIn(root, path);
  return Array.isArray(value) ? value : [];
}
