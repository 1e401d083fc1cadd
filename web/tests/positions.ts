// Saved positions for tests to start from, reached through the server's own routes.
// No bot plays here, so a position does not change when the bots do.

/** Of the choices on offer, the first that does not take something back. */
const theFirst = (choices) => choices.find(({ edit }) => !edit);

/** For `playUntil`: an answer of this kind is on offer. */
export const asks = (kind) => (position) =>
  position.ask.choices.some(({ action }) => action.kind === kind);

export class SavedGame {
  id;
  position;

  constructor(readonly server) {}

  /** Takes the body of `POST /api/tables`, such as `{ game: "skirmish", players: 2 }`. */
  static async start(server, setUp) {
    return Object.assign(new SavedGame(server), await server.call("POST", "tables", setUp));
  }

  /** Makes these choices, given by their ids. */
  async play(...choices) {
    for (const choice of choices) {
      const request = { choice, version: this.position.version };
      const advance = await this.server.call("POST", `tables/${this.id}/choose`, request);
      this.position = advance.position;
    }
  }

  /** Makes the choices that `pick` gives until the position is the one that is wanted. */
  async playUntil(isWanted, pick = theFirst) {
    while (!isWanted(this.position)) {
      if (this.position.outcome) throw new Error("the game ended before the wanted position");
      await this.play(pick(this.position.ask.choices).id);
    }
  }

  /** Plays to the end, then goes back some choices in a fork, whose dice will fall anew. */
  async playToNearTheEnd(choicesLeft) {
    await this.playUntil(({ outcome }) => outcome);
    const request = { moment: this.position.moment - choicesLeft };
    Object.assign(this, await this.server.call("POST", `tables/${this.id}/fork`, request));
  }

  /** Hands the seats to bots, which move once a page is watching. */
  async seat(bots) {
    Object.assign(this, await this.server.call("PUT", `tables/${this.id}/bots`, { bots }));
  }
}
