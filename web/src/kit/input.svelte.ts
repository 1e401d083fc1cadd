// How the player is pressing things just now. A finger cannot hover, so its first tap only previews.

class Input {
  by = $state<"mouse" | "touch" | "keyboard">("mouse");

  notePointer(event: PointerEvent): void {
    this.by = event.pointerType === "mouse" ? "mouse" : "touch";
  }

  noteKey(): void {
    this.by = "keyboard";
  }
}

export const input = new Input();

/** The key of a bare shortcut, unless it is held down or belongs to the browser, a field or a dialog. */
export function shortcut(event: KeyboardEvent): string | undefined {
  const taken =
    event.target instanceof Element && event.target.closest("dialog, select, input, textarea");
  if (taken || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return undefined;
  return event.key.toLowerCase();
}

/** Handlers that say when the mouse or the keyboard's focus is on an element, and when it has left. */
export function pointing(note: (isOn: boolean) => void): Record<string, () => void> {
  const [point, leave] = [(): void => note(true), (): void => note(false)];
  return { onmousemove: point, onfocus: point, onmouseleave: leave, onblur: leave };
}
