import { mount } from "svelte";
import { keys } from "./api/keys";
import App from "./shell/App.svelte";
import "./shell/theme.css";

// A table that stands beside another is in a frame, and its links are for the whole page.
if (self !== top)
  document.head.append(Object.assign(document.createElement("base"), { target: "_top" }));

void keys.recover().finally(() => mount(App, { target: document.body }));
