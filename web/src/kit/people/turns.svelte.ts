// Telling a player whose eyes are elsewhere that it is their turn, where the browser allows that.

class Notices {
  /** Missing where there are none, as on a page that came over plain HTTP. */
  permission = $state(
    "Notification" in window && isSecureContext ? Notification.permission : undefined,
  );

  async ask(): Promise<void> {
    this.permission = await Notification.requestPermission();
  }

  /** Several pages may tell of one turn, and the table's id makes those one notice. */
  tell(table: string, name: string, onclick?: () => void): void {
    if (this.permission !== "granted" || document.hasFocus()) return;
    try {
      const notice = new Notification("Your turn", { body: name, tag: table });
      notice.onclick = () => {
        focus();
        onclick?.();
      };
    } catch {
      // Phones take notices only from a service worker.
    }
  }
}

export const notices = new Notices();
