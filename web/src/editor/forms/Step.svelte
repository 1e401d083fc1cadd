<!-- One step, as the sentence that a card will have, with a control for each of its blanks. -->
<script lang="ts">
  import type { WordArg } from "../../api/wire";
  import { setting } from "../edits";
  import { isRecord, type Path } from "../values";
  import Entries from "./Entries.svelte";
  import Field from "./Field.svelte";
  import { labelOf, titled } from "./labels";
  import Menu from "./Menu.svelte";
  import { getMenus } from "./menus";
  import { phraseOf } from "./phrases";
  import Press from "./Press.svelte";
  import { callOf, startOf } from "./steps";
  import { retargeting, targetMenu } from "./targets";

  const { path }: { path: Path } = $props();

  /** What each sort of step may have besides. */
  const DETAILS = { if: ["else"], each: ["where"], choose: ["where", "optional", "if_able"] };

  const menus = getMenus();
  const { draft } = menus;
  const step = $derived(draft.get(path));
  const call = $derived(callOf(step, menus.words));
  const args = $derived(call?.word.args ?? []);
  const valueOf = (arg: string): unknown => call?.keys[call.keyOf(arg)];
  const parts = $derived(call ? phraseOf(call.word, (arg) => valueOf(arg) !== undefined) : []);
  const unsaid = $derived(args.filter(({ name }) => parts.every(({ arg }) => arg !== name)));
  const absent = $derived(unsaid.filter(({ name }) => valueOf(name) === undefined));
  const spare = $derived(
    args.filter((it, nth) => nth > 0 && it.default !== null && valueOf(it.name) !== undefined),
  );
  const details = $derived([
    ...absent.map(({ name }) => ({ value: name, text: labelOf(name) })),
    ...spare.map(({ name }) => ({ value: name, text: labelOf(name), group: "Take away" })),
  ]);

  function put(arg: string, value: unknown): void {
    const key = call?.keyOf(arg) ?? arg;
    if (isRecord(step)) menus.revise([...path, key], value);
    else menus.revise(path, { ...call?.keys, [key]: value });
  }

  function aim(arg: WordArg, way: string): void {
    if (!way.startsWith("/")) return put(arg.name, way);
    const [first, second] = retargeting(menus, path, step, arg, way);
    const isInList = typeof path.at(-1) === "number";
    if (!second) menus.reshape(path, [setting(path, first)]);
    else if (!isInList) menus.reshape(path, [setting(path, [first, second])]);
    else menus.reshape(path, [setting(path, second), { kind: "insert", path, value: first }]);
  }

  function detail(picked: string): void {
    const arg = absent.find(({ name }) => name === picked);
    if (!arg) menus.reshape(path, [{ kind: "remove", path: [...path, picked] }]);
    else if (isRecord(step)) menus.reshape(path, [setting([...path, picked], startOf(arg, menus))]);
    else put(picked, startOf(arg, menus));
  }
</script>

{#snippet control(arg: WordArg)}
  {const options = $derived(menus.choicesFor(arg))}
  {const value = $derived(valueOf(arg.name) ?? arg.default)}
  {#if arg.holds === "figure"}
    <Menu
      label={labelOf(arg.name)}
      {...targetMenu(menus, path, value)}
      onpick={(it) => aim(arg, it)}
    />
  {:else if options.length > 0}
    <Menu label={labelOf(arg.name)} {options} {value} onpick={(it) => put(arg.name, it)} />
  {:else if value !== true}
    <Field label={labelOf(arg.name)} isInline {value} onchange={(it) => put(arg.name, it)} />
  {/if}
{/snippet}

<div class="step">
  {#if call}
    {#each parts as part, nth (part.key)}
      {#if part.text}<span>{nth === 0 ? titled(part.text) : part.text}</span>{/if}
      {#each args.filter(({ name }) => name === part.arg) as arg (arg.name)}{@render control(
          arg,
        )}{/each}
    {/each}
    {#each unsaid.filter((it) => !absent.includes(it) && valueOf(it.name) !== true) as arg (arg.name)}
      <span class="soft">{labelOf(arg.name).toLowerCase()}</span>{@render control(arg)}
    {/each}
    {#if details.length > 0}<Menu label="Detail" isAction options={details} onpick={detail} />{/if}
    {#if call.keys.says}
      <span class="soft">Worded as “{call.keys.says}”</span>
      <Press label="Remove the wording" sign="×" onclick={() => draft.remove([...path, "says"])} />
    {/if}
  {:else if isRecord(step)}
    <Entries
      {path}
      isStep
      offered={Object.entries(DETAILS).find(([key]) => key in step)?.[1] ?? []}
    />
  {:else}
    <span>{titled(String(step))}</span>
  {/if}
</div>

<style>
  .step {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.35rem;
    min-width: 0;
    min-height: 2.1rem;
  }
</style>
