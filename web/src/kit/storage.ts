// What the browser remembers between visits. It may be full or switched off, and nothing depends on it.

export function recall<T extends object>(key: string): Partial<T> {
  try {
    return (JSON.parse(localStorage.getItem(`undercroft.${key}`) ?? "{}") ?? {}) as Partial<T>;
  } catch {
    return {};
  }
}

export function remember(key: string, value: object): void {
  try {
    localStorage.setItem(`undercroft.${key}`, JSON.stringify(value));
  } catch {
    // It is then forgotten on reload.
  }
}
