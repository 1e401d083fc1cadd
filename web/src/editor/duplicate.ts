// Adding a second card like one that there is, and dealing it wherever that one is dealt.

import type { DraftEditor } from "./draftEditor.svelte";
import { titled } from "./fields";
import { getIn, keysIn, leaves, type Values } from "./values";

/** Gives the new card's id. */
export function duplicate(draft: DraftEditor, [home = "", id = ""]: string[]): string {
  const { model } = draft;
  const taken = [...keysIn(model, [home]), ...keysIn(draft.typed.values, [home])];
  const stem = id.replace(/_\d+$/, "").slice(0, 32);
  let number = 2;
  while (taken.includes(`${stem}_${number}`)) number += 1;
  const copy = `${stem}_${number}`;

  const card = getIn(model, [home, id]) as Values;
  const name = typeof card.name === "string" ? card.name.replace(/ \d+$/, "") : titled(stem);
  draft.set([home, copy], { ...card, name: `${name} ${number}` }, id);
  for (const section of home === "cards" ? ["zones", "figures"] : []) {
    for (const [path, value] of leaves(getIn(model, [section]), [section])) {
      const [holder, key] = [path.slice(0, -1), path.at(-1)];
      if (path.length !== 4) continue;
      if (typeof key === "number" && value === id) {
        const list = draft.typed.get(holder) as unknown[];
        if (!list.includes(copy)) draft.set(holder, [...list, copy]);
      } else if (key === id && holder.at(-1) === "holds") {
        draft.set([...holder, copy], value);
      }
    }
  }
  return copy;
}
