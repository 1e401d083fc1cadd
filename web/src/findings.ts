// The page that `--html` writes, with its findings inside it.

import { mount } from "svelte";

import type { LabPage } from "./api/wire";
import Standalone from "./lab/Standalone.svelte";
import "./shell/theme.css";

const page = JSON.parse(document.getElementById("data")?.textContent ?? "") as LabPage;
mount(Standalone, { target: document.body, props: { page } });
