// A model's entries by their kinds, as the box has them.

import type { Book, Component, ComponentGroup, Entry } from "../api/wire";
import { listed } from "../kit/format";
import { titled } from "./forms/labels";
import { getIn, keysIn } from "./values";

export interface Shelved extends Entry {
  /** Missing until the model has been saved with it and without errors, or if it is not printed. */
  item?: Component;
  group?: ComponentGroup;
  /** How many different cards it stands for, if it is a set. */
  members?: number;
}

export interface Shelf {
  name: string;
  section: string;
  entries: Shelved[];
}

/** They have shelves even while they are empty. */
const ALWAYS = ["cards", "figures", "statuses"];
const UNPRINTED = ["counters", "zones", "places", "triggers"];

export function isSame(one: Entry | undefined, other: Entry | undefined): boolean {
  return one?.section === other?.section && one?.id === other?.id;
}

/** A card of a set stands for the whole set. */
function idOf(model: unknown, { section, id }: Component): string | undefined {
  const ids = section ? keysIn(model, [section]) : [];
  const isItsSet = (it: string): boolean =>
    id.startsWith(`${it}_`) && !!getIn(model, [section ?? "", it, "every"]);
  return ids.includes(id) ? id : ids.filter(isItsSet).sort((a, b) => b.length - a.length)[0];
}

export function shelvesOf(book: Book | null, model: unknown): Shelf[] {
  const shelves: Shelf[] = [];
  const placed = new Set<string>();
  const place = (name: string, entry: Shelved): void => {
    if (placed.has(`${entry.section}.${entry.id}`)) return;
    placed.add(`${entry.section}.${entry.id}`);
    const shelf = shelves.find((it) => it.name === name && it.section === entry.section);
    if (shelf) shelf.entries.push(entry);
    else shelves.push({ name, section: entry.section, entries: [entry] });
  };
  const groups = book?.rules.groups ?? [];
  const idsOf = ({ make, items }: ComponentGroup): string =>
    String([make, items.map(({ id }) => id)]);
  for (const group of groups) {
    // Decks that have the same cards share a shelf, since a change to one is a change to all.
    const name = listed(groups.filter((it) => idsOf(it) === idsOf(group)).map((it) => it.name));
    const ids = group.items.map((item) => idOf(model, item));
    for (const [nth, item] of group.items.entries()) {
      const id = ids[nth];
      const members = id === item.id ? undefined : ids.filter((it) => it === id).length;
      if (id && item.section) place(name, { section: item.section, id, item, group, members });
    }
  }
  for (const section of new Set([...ALWAYS, ...shelves.map((it) => it.section), ...UNPRINTED])) {
    const hasShelf = (): boolean => shelves.some((it) => it.section === section);
    const name = hasShelf() ? `Other ${section}` : titled(section);
    for (const id of keysIn(model, [section])) place(name, { section, id });
    if (ALWAYS.includes(section) && !hasShelf()) shelves.push({ name, section, entries: [] });
  }
  const isTwice = (shelf: Shelf): boolean =>
    shelves.some((it) => it !== shelf && it.name === shelf.name);
  return shelves.map((it) => (isTwice(it) ? { ...it, name: `${it.name}: ${it.section}` } : it));
}
