// The page that `undercroft rules` and `undercroft print` write, with its data inside it.

import { mount } from "svelte";
import type { Book } from "./api/wire";
import { supply } from "./kit/emblems.svelte";
import { route } from "./kit/route.svelte";
import type { Paper } from "./print/paper";
import BookView from "./rules/BookView.svelte";
import "./shell/theme.css";

interface PageData {
  book: Book;
  paper: Paper | null;
  emblems: Record<string, string>;
}

const data = JSON.parse(document.getElementById("data")?.textContent ?? "") as PageData;
supply(data.emblems);
addEventListener("hashchange", () => route.follow());
mount(BookView, {
  target: document.body,
  props: {
    book: data.book,
    base: [],
    paper: data.paper ?? undefined,
    onlyChanged: data.book.original !== null,
    get view() {
      return route.parts[0] ?? (data.paper ? "print" : undefined);
    },
  },
});
