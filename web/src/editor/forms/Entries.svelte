<!-- The keys of a map in the model, each with its control, and a menu of those that it could have. -->
<script lang="ts">
  import { type Edit, setting } from "../edits";
  import { keysIn, type Path } from "../values";
  import { adding, newEntry, newKeys, TRIGGERS } from "./keys";
  import { labelOf, nameOf } from "./labels";
  import Menu from "./Menu.svelte";
  import { distinct, getMenus, type Option } from "./menus";
  import Value from "./Value.svelte";

  interface Props {
    path: Path;
    /** Keys that have their controls elsewhere. */
    except?: string[];
    /** In place of all that the schema allows. */
    offered?: string[];
    isStep?: boolean;
  }

  const { path, except = [], offered, isStep = false }: Props = $props();

  /** Maps whose keys are made up, with what one entry is called. */
  const OWN_IDS = new Map(
    Object.entries({ triggers: "trigger", abilities: "ability", choose_one: "option" }),
  );
  const IN_STEPS = new Map(
    Object.entries({
      if: "If",
      each: "For each",
      steps: "Do",
      choose: "Pick one, called",
      else: "Otherwise",
    }),
  );
  /** These leave a rule's own wording true. */
  const HARMLESS = ["about", "ours", "says", "count", "copies", "treasure", "starts_in", "seat"];

  const menus = getMenus();
  const { draft } = menus;
  const last = $derived(path.length > 2 ? String(path.at(-1)) : "");
  const noun = $derived(OWN_IDS.get(last));
  const keys = $derived(keysIn(draft.model, path).filter((key) => !except.includes(key)));

  const options = $derived.by((): Option[] => {
    if (noun) return [{ value: "/new", text: `Another ${noun}` }];
    if (last === "holds") return menus.ids("cards");
    if (last === "cost") return [...menus.stores(), ...menus.ids("statuses")];
    const suited = (offered ?? menus.keysAt(path)).filter((key) => !except.includes(key));
    return newKeys(menus, path, suited).map((it) => ({
      ...it,
      text: (isStep && IN_STEPS.get(it.value)) || it.text,
    }));
  });
  const free = $derived(distinct(options).filter(({ value }) => !keys.includes(value)));

  function change(key: string, edits: Edit[]): void {
    if (HARMLESS.includes(key)) draft.edit(edits);
    else menus.reshape(path, edits);
  }

  function addEntry(): void {
    const ids = Array.from({ length: keys.length + 1 }, (_, nth) => `${noun}_${nth + 1}`);
    const at = [...path, ids.find((it) => !keys.includes(it)) ?? ""];
    menus.reshape(path, [setting(at, newEntry(menus, at))]);
  }

  function remove(key: string): void {
    const gone = TRIGGERS.has(key) ? [key, "if", "do"].filter((it) => keys.includes(it)) : [key];
    change(
      key,
      gone.map((it) => ({ kind: "remove", path: [...path, it] })),
    );
  }

  function label(key: string): string {
    if (noun) return nameOf(draft.model, [...path, key]);
    if (last === "holds") return nameOf(draft.model, ["cards", key]);
    return (isStep && IN_STEPS.get(key)) || labelOf(key);
  }
</script>

<div class="entries">
  {#each keys as key (key)}
    <Value
      path={[...path, key]}
      label={label(key)}
      onremove={isStep && !offered?.includes(key) ? undefined : () => remove(key)}
    />
  {/each}
  {#if free.length > 0}<Menu
      label={path.length === 2 ? "Add a rule" : `Add ${noun ? `another ${noun}` : "more"}`}
      isAction
      options={free}
      onpick={noun ? addEntry : (key) => change(key, adding(menus, path, key))}
    />{/if}
</div>

<style>
  .entries {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.3rem;
    min-width: 0;
  }
</style>
