<!-- One value of the model, with the control that its place in the schema calls for. -->
<script lang="ts">
  import { setting } from "../edits";
  import { isRecord, type Path } from "../values";
  import Condition from "./Condition.svelte";
  import Entries from "./Entries.svelte";
  import Field from "./Field.svelte";
  import { TRIGGERS } from "./keys";
  import { itemLabel, labelOf } from "./labels";
  import Menu from "./Menu.svelte";
  import { getMenus, valueOf } from "./menus";
  import Param from "./Param.svelte";
  import Press from "./Press.svelte";
  import Row from "./Row.svelte";
  import Steps from "./Steps.svelte";
  import Value from "./Value.svelte";

  const { path, label, onremove }: { path: Path; label: string; onremove?: () => void } = $props();

  const TEXTS = ["name", "about", "says", "flavour", "title", "prompt", "tip", "symbol", "summary"];

  const menus = getMenus();
  const { draft } = menus;
  const value = $derived(draft.get(path));
  const key = $derived(String(path.at(-1)));
  const isText = $derived(TEXTS.includes(key) || path.at(-2) === "says");
  const isInStep = $derived(path.some((_, depth) => menus.takesSteps(path.slice(0, depth))));
  const isOption = $derived(path.at(-2) === "choose_one");
  /** Steps may stand alone, or under `do` beside these keys. */
  const beside = $derived.by(() => {
    if (isOption) return ["name", "only_if", "cost"];
    const wrapper =
      menus.takesSteps(path) &&
      menus.at(path).find((it) => it.properties?.do && !it.properties.ask);
    const keys = Object.entries((wrapper && wrapper.properties) || {}).filter(
      ([key, it]) => key !== "do" && !it.doNotSuggest,
    );
    return wrapper ? keys.map(([key]) => key) : undefined;
  });
  const isSteps = $derived(
    (isOption || menus.takesSteps(path)) &&
      !(beside && isRecord(value) && "do" in value) &&
      !(isInStep && key === "do" && typeof value === "string"),
  );
  const isCondition = $derived(["if", "only_if", "where", "while"].includes(key));
  const options = $derived(
    !isInStep
      ? menus.choicesAt(path)
      : key === "each" || key === "from"
        ? menus.collections(key)
        : [],
  );

  function put(changed: unknown): void {
    if (!isText && (isInStep || TRIGGERS.has(key))) menus.revise(path, changed);
    else draft.set(path, changed);
  }

  function wrap(extra: string): void {
    menus.reshape(path, [setting(path, { do: value, [extra]: menus.startAt([...path, extra]) })]);
  }

  function addItem(items: unknown[]): void {
    const at = [...path, items.length];
    const unused = menus.choicesAt(at).find((it) => !items.includes(valueOf(it.value)))?.value;
    draft.edit([
      { kind: "insert", path: at, value: unused ? valueOf(unused) : (items.at(-1) ?? 1) },
    ]);
  }
</script>

<Row
  {label}
  {onremove}
  isBlock={isSteps || isCondition || (typeof value === "object" && value !== null)}
>
  {#if isSteps}
    <Steps {path} />
    {#if beside}<Menu
        label={beside.map(labelOf).join(", ")}
        isAction
        options={beside.map((it) => ({ value: it, text: labelOf(it) }))}
        onpick={wrap}
      />{/if}
  {:else if isCondition}
    <Condition {path} {label} />
  {:else if Array.isArray(value)}
    {#each value, nth (nth)}
      <Value
        path={[...path, nth]}
        label={itemLabel(draft.model, path, nth)}
        onremove={() => draft.remove([...path, nth])}
      />
    {/each}
    <Press label="Add to {label}" sign="+" onclick={() => addItem(value)} />
  {:else if isRecord(value)}
    <Entries {path} offered={beside} except={["emblem", "picture", "flavour"]} />
  {:else if typeof value === "boolean"}
    <input type="checkbox" aria-label={label} checked={value} onchange={() => put(!value)} />
  {:else if options.length > 0}
    <Menu {label} {options} {value} onpick={(it) => put(valueOf(it))} />
  {:else}
    <Field {label} {value} {isText} onchange={put} />
  {/if}
</Row>
{#if typeof value === "string" && !isText && draft.get(["params", value]) !== undefined}
  <Param id={value} isShared />
{/if}
