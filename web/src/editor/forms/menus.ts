// The forms' menus, made from the ruleset's declarations and the ids in the model.

import { createContext } from "svelte";
import type { Word, WordArg, Words } from "../../api/wire";
import type { DraftEditor } from "../draftEditor.svelte";
import { type Edit, setting } from "../edits";
import { idsIn, type Schema, schemasAt } from "../schema";
import { getIn, keysIn, leaves, type Path } from "../values";
import { nameOf, titled } from "./labels";
import { plainly } from "./phrases";

export interface Option {
  value: string;
  text: string;
  group?: string;
}

const NO_WORDS: Words = {
  verbs: [],
  questions: [],
  facts: [],
  hooks: [],
  groups: [],
  kept_zones: [],
  players_have_figures: true,
};
const FIGURES = {
  self: "itself",
  target: "the target",
  user: "the user",
  subject: "whom it happened to",
  source: "who did it",
};
const IN_TRIGGERS = {
  "subject == self": "it happened to itself",
  "source == self": "it did it itself",
};

export function optionsOf(texts: Record<string, string>): Option[] {
  return Object.entries(texts).map(([value, text]) => ({ value, text }));
}

export function distinct(options: Option[]): Option[] {
  return [...new Map(options.map((it) => [it.value, it])).values()];
}

/** What a picked option is in the model. */
export function valueOf(picked: string): string | number {
  return /^\d+$/.test(picked) ? Number(picked) : picked;
}

export class Menus {
  /** A condition that any rule may begin with. */
  readonly firstCondition = "round >= 2";
  #used?: { model: unknown; words: Set<unknown> };

  constructor(
    readonly draft: DraftEditor,
    private readonly schemaNow: () => Schema,
  ) {}

  get words(): Words {
    return this.schemaNow()["x-words"] ?? NO_WORDS;
  }

  /** The keys and words that this game's components have. */
  get usedWords(): Set<unknown> {
    const { model } = this.draft;
    if (this.#used?.model !== model) {
      const held = leaves(["cards", "figures", "statuses"].map((it) => getIn(model, [it])));
      this.#used = { model, words: new Set(held.flatMap(([at, value]) => [at.at(-1), value])) };
    }
    return this.#used?.words ?? new Set();
  }

  at(path: Path): Schema[] {
    return schemasAt(path, this.schemaNow());
  }

  takesSteps(path: Path): boolean {
    return this.at(path).some(({ $ref }) => $ref === "#/definitions/steps");
  }

  keysAt(path: Path): string[] {
    const keys = this.at(path).flatMap((it) => Object.entries(it.properties ?? {}));
    return [...new Set(keys.filter(([, it]) => !it.doNotSuggest).map(([key]) => key))];
  }

  /** Those that would suit a component. While the model has errors, one of the others may be the cure. */
  openKeys(entry: Path, id = entry[1]): string[] {
    const { open_keys, problems } = this.draft.saved;
    const isSound = problems.every(({ warning }) => warning);
    return (isSound && open_keys[`${entry[0]}.${id}`]) || this.keysAt(entry);
  }

  ids(section: string): Option[] {
    const { model } = this.draft;
    return idsIn(model, section).map((value) => ({ value, text: nameOf(model, [section, value]) }));
  }

  /** The words that a key may hold, if it holds nothing else. */
  choicesAt(path: Path): Option[] {
    const key = String(path.at(-1));
    if (key === "when" || key === "before") return this.#hooks(key === "before");
    const schemas = this.at(path);
    if (schemas.some((it) => it["x-facts"])) return [];
    const section = schemas.find((it) => it["x-names"])?.["x-names"];
    if (key === "until_end_of_own") return this.#ownScopes();
    if (section) return this.ids(section);
    const examples = schemas.flatMap(({ examples = [], "x-titles": titles }) =>
      examples
        .filter((it) => typeof it !== "boolean")
        .map(String)
        .map((value) => ({ value, text: titles?.[value] ?? titled(value) })),
    );
    return distinct(examples);
  }

  /** The phases that each figure takes for itself. */
  #ownScopes(): Option[] {
    const flow = this.draft.get(["flow"]);
    const eaches = leaves(flow).filter(([path]) => path.at(-1) === "each");
    const own = eaches.map(([path]) => getIn(flow, [...path.slice(0, -1), "id"]));
    return this.ids("scopes").filter(({ value }) => own.includes(value));
  }

  /** Those that a step may take cards from. Any step can use the first, since all see into it. */
  #zones(): Option[] {
    const isHidden = ({ value }: Option): number => {
      const own = (key: string): unknown => this.draft.get(["zones", value, key]);
      return Number((own("seen_by") ?? "everyone") !== "everyone" || own("shuffled") === true);
    };
    const free = this.ids("zones").filter(({ value }) => !this.words.kept_zones.includes(value));
    return free.sort((a, b) => isHidden(a) - isHidden(b));
  }

  #hooks(isBefore: boolean): Option[] {
    const hooks = this.words.hooks.filter((it) => !isBefore || it.has_before);
    const times = ["start", "end"].flatMap((end) =>
      this.ids("scopes").map(({ value, text }) => ({
        value: `${end}_of(${value})`,
        text: `the ${end} of ${text}`,
        group: `At the ${end} of`,
      })),
    );
    const own = hooks.map((it) => ({ value: it.name, text: plainly(it) }));
    return isBefore ? own : [...own, ...times];
  }

  /** None where it is typed. */
  choicesFor({ holds, words }: WordArg): Option[] {
    if (holds === "figure") return optionsOf(FIGURES);
    if (holds === "word") return distinct(words.map((value) => ({ value, text: titled(value) })));
    if (holds === "card") {
      const zones = this.#zones();
      const tops = zones.map(({ value, text }) => ({
        value: `top(${value})`,
        text: `the top card of ${text}`,
      }));
      const wholes = zones.map(({ value, text }) => ({ value, text: `every card of ${text}` }));
      return [...tops, ...wholes, ...optionsOf({ picked: "what was picked", this: "this card" })];
    }
    if (holds === "zones") return this.#zones();
    if (holds === "attributes")
      return this.ids(holds).filter(({ value }) => this.#isOfCards(value));
    return holds === "store" ? this.stores() : this.ids(holds);
  }

  #isOfCards(attribute: string): boolean {
    return [this.draft.get(["attributes", attribute, "of"]) ?? "cards"].flat().includes("cards");
  }

  /** What a cost is paid from, or a number is added to. */
  stores(): Option[] {
    return [...this.ids("counters"), ...this.ids("attributes")];
  }

  /** What `each` and `choose` go through. */
  collections(key: "each" | "from"): Option[] {
    const all = this.at(["triggers", "", "do", 0, key]).flatMap((it) => it.examples ?? []);
    const own = all
      .map(String)
      .filter((it) => !(it in FIGURES) && !["amount", "you", "this", "it", "none"].includes(it));
    const options = own.map((value) => ({ value, text: titled(value).toLowerCase() }));
    return distinct(key === "each" ? options : [...options, ...this.ids("zones")]);
  }

  /** Each fact that gives this, with each id that it could be asked of. */
  facts(gives: "truth" | "number"): Option[] {
    const asked = (fact: Word): Option[] => {
      const [first, other] = fact.args.filter((it) => it.default === null);
      if (!first) return [{ value: fact.name, text: plainly(fact) }];
      const ids = other || first.holds === "scopes" ? [] : this.choicesFor(first);
      return ids.map(({ value, text }) => ({
        value: `${fact.name}(${value})`,
        text: plainly(fact, { [first.name]: text }),
        group: titled(fact.name),
      }));
    };
    const attributes = this.ids("attributes").filter(({ value }) => {
      const declared = this.draft.get(["attributes", value]);
      return (getIn(declared, ["holds"]) ?? declared) === gives;
    });
    const own =
      gives === "truth"
        ? optionsOf(IN_TRIGGERS)
        : [...optionsOf({ amount: "the amount" }), ...this.ids("counters")];
    return distinct([
      ...own,
      ...attributes,
      ...this.words.facts.filter((it) => it.gives === gives).flatMap(asked),
    ]);
  }

  /** Of the words that a key may hold, the one that most components have. */
  #commonest(path: Path): Option | undefined {
    const held = leaves(this.draft.get(path.slice(0, 1))).filter(
      ([at]) => at.at(-1) === path.at(-1),
    );
    const uses = ({ value }: Option): number => held.filter(([, it]) => it === value).length;
    return this.choicesAt(path).sort((a, b) => uses(b) - uses(a))[0];
  }

  /** What a key starts as. The schema is asked first, and then what other components have. */
  startAt(path: Path): unknown {
    const [key, choice, schemas] = [String(path.at(-1)), this.#commonest(path), this.at(path)];
    if (["if", "only_if", "where"].includes(key)) return this.firstCondition;
    if (["do", "else"].includes(key) || this.takesSteps(path)) return [];
    if (["cost", "holds", "triggers"].includes(key) || this.keysAt(path).length > 0) return {};
    if (schemas.some((it) => it.items?.["x-names"])) return [];
    if (choice) return valueOf(choice.value);
    if (["optional", "if_able"].includes(key) || schemas.some((it) => it.examples?.[0] === true))
      return true;
    if (["name", "about", "says"].includes(key)) return nameOf(this.draft.model, path.slice(0, -1));
    if (schemas.some((it) => it["x-facts"])) return 1;
    const [section = "", , ...inside] = path;
    const others = keysIn(this.draft.model, [section]).map((id) => [section, id, ...inside]);
    return others.map((it) => this.draft.get(it)).find((it) => it !== undefined) ?? 1;
  }

  /** Changes the shape of a rule, and drops its own wording, which would then be untrue. */
  reshape(path: Path, edits: Edit[]): void {
    this.draft.edit([...this.#unwording(path), ...edits]);
  }

  /** Changes one value of a rule. A wording stays if it has a blank for that value. */
  revise(path: Path, value: unknown): void {
    const blank = new RegExp(`\\{${String(path.at(-1))}\\b`);
    const stale = this.#unwording(path).filter(
      (it) => !blank.test(JSON.stringify(this.draft.get(it.path))),
    );
    this.draft.edit([...stale, setting(path, value)], path.join("."));
  }

  #unwording(path: Path): Edit[] {
    const wordings = path.map((_, depth) => [...path.slice(0, depth + 1), "says"]).slice(1);
    return wordings.filter((it) => this.draft.get(it)).map((it) => ({ kind: "remove", path: it }));
  }
}

export const [getMenus, setMenus] = createContext<Menus>();
