<!-- A condition, as clauses picked from menus and joined by "and". Any other is typed. -->
<script lang="ts">
  import { setting } from "../edits";
  import type { Path } from "../values";
  import Field from "./Field.svelte";
  import Menu from "./Menu.svelte";
  import { distinct, getMenus, optionsOf } from "./menus";
  import Press from "./Press.svelte";

  interface Clause {
    not: string;
    fact: string;
    sign?: string;
    number?: string | number;
  }

  const { path, label }: { path: Path; label: string } = $props();

  const SIGNS = optionsOf({
    "==": "is",
    "!=": "is not",
    ">=": "is at least",
    "<=": "is at most",
    ">": "is over",
    "<": "is under",
  });
  const SENSES = optionsOf({ "": "is so", "not ": "is not so" });
  const TYPED = { value: "/typed", text: "Type my own…", group: "Other" };

  const menus = getMenus();
  const text = $derived(String(menus.draft.get(path)));
  const [truths, numbers] = $derived([menus.facts("truth"), menus.facts("number")]);
  const options = $derived(
    distinct([...truths, ...numbers.map((it) => ({ ...it, group: "A number" })), TYPED]),
  );
  const clauses = $derived(text.split(" and ").map(read));
  const isKnown = $derived(
    clauses.every(({ fact, sign }) => (sign ? numbers : truths).some((it) => it.value === fact)),
  );
  /** Once it has been typed in it stays a box, whatever is typed there. */
  let isTyped = $state(false);

  function read(clause: string): Clause {
    const [, not = "", fact = "", sign, number] =
      /^(not )?(.*?)(?: ([=!<>]=|[<>]) (-?\d+))?$/s.exec(clause) ?? [];
    return { not, fact, sign, number };
  }

  const written = (all: Clause[]): string =>
    all
      .map(({ not, fact, sign, number }) => `${not}${fact}${sign ? ` ${sign} ${number}` : ""}`)
      .join(" and ");
  const put = (all: Clause[]): void => menus.reshape(path, [setting(path, written(all))]);

  function pick(nth: number, fact: string): void {
    const isNumber = numbers.some(({ value }) => value === fact);
    if (fact === TYPED.value) isTyped = true;
    else
      put(clauses.toSpliced(nth, 1, { not: "", fact, ...(isNumber && { sign: ">=", number: 1 }) }));
  }

  function type(typed: string | number): void {
    isTyped = true;
    menus.revise(path, typed);
  }
</script>

{#if isTyped || !isKnown}
  <Field {label} value={text} onchange={type} />
{:else}
  {#each clauses as clause, nth (nth)}
    {const changed = (part: Partial<Clause>): Clause[] => clauses.with(nth, { ...clause, ...part })}
    <p>
      {#if nth > 0}and{/if}
      <Menu
        label="Condition {nth + 1}"
        {options}
        value={clause.fact}
        onpick={(it) => pick(nth, it)}
      />
      {#if clause.sign}
        <Menu
          label="Comparison"
          options={SIGNS}
          value={clause.sign}
          onpick={(sign) => put(changed({ sign }))}
        />
        <Field
          label="Number"
          isInline
          isWhole
          value={clause.number}
          onchange={(number) => menus.revise(path, written(changed({ number })))}
        />
      {:else}
        <Menu
          label="Whether it holds"
          options={SENSES}
          value={clause.not}
          onpick={(not) => put(changed({ not }))}
        />
      {/if}
      {#if clauses.length > 1}<Press
          label="Remove condition {nth + 1}"
          sign="×"
          onclick={() => put(clauses.toSpliced(nth, 1))}
        />{/if}
    </p>
  {/each}
  <Menu label="And" isAction {options} onpick={(it) => pick(clauses.length, it)} />
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.35rem;
  }
</style>
