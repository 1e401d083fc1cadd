<!-- The model's text in CodeMirror, with completion and its problems in place. -->
<script lang="ts">
  import { yaml, yamlLanguage } from "@codemirror/lang-yaml";
  import { syntaxHighlighting } from "@codemirror/language";
  import { type Diagnostic, lintGutter, setDiagnostics } from "@codemirror/lint";
  import type { CompletionContext } from "@codemirror/autocomplete";
  import { classHighlighter } from "@lezer/highlight";
  import { basicSetup, EditorView } from "codemirror";
  import { untrack } from "svelte";
  import { api } from "../api/client";
  import type { EditorProblem } from "../api/wire";
  import { complete } from "./completion";
  import type { DraftEditor } from "./draftEditor.svelte";
  import type { Schema } from "./schema";
  import { between } from "./splices";
  import { getIn } from "./values";

  /** `onmove` hears where the user has put the cursor. */
  const { draft, onmove }: { draft: DraftEditor; onmove: (offset: number) => void } = $props();

  let view = $state.raw<EditorView>();
  let schema: Schema = {};
  let emblems: string[] = [];

  const ruleset = $derived(getIn(draft.model, ["ruleset"]));

  function open(parent: HTMLElement): () => void {
    const autocomplete = (context: CompletionContext): ReturnType<typeof complete> =>
      complete(context, { schema, emblems, model: draft.model });
    const editor = new EditorView({
      parent,
      doc: untrack(() => draft.text),
      extensions: [
        basicSetup,
        yaml(),
        yamlLanguage.data.of({ autocomplete }),
        syntaxHighlighting(classHighlighter),
        lintGutter(),
        EditorView.theme({}, { dark: true }),
        EditorView.contentAttributes.of({ "aria-label": "The model's YAML", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state, transactions }) => {
          if (docChanged) draft.type(state.doc.toString());
          if (transactions.some((it) => it.isUserEvent("select")))
            onmove(state.selection.main.head);
        }),
      ],
    });
    view = editor;
    return () => editor.destroy();
  }

  /** The server counts characters, and CodeMirror counts UTF-16 units. */
  function rangeOf({ at }: EditorProblem): { from: number; to: number } {
    if (!view || !at) return { from: 0, to: 0 };
    const [number, column, length] = at;
    const line = view.state.doc.line(Math.min(number, view.state.doc.lines));
    const offset = (letters: number): number =>
      line.from + Array.from(line.text).slice(0, letters).join("").length;
    return { from: offset(column - 1), to: offset(column - 1 + Math.max(1, length)) };
  }

  export function reveal(offset: number): void {
    view?.dispatch({ effects: EditorView.scrollIntoView(offset, { y: "center" }) });
  }

  export function goTo(problem: EditorProblem): void {
    view?.dispatch({ selection: { anchor: rangeOf(problem).from } });
    reveal(rangeOf(problem).from);
    view?.focus();
  }

  // Without these there is only less to complete.
  $effect(() => {
    if (typeof ruleset !== "string") return;
    api.schema(ruleset).then(
      (it) => (schema = it as Schema),
      () => undefined,
    );
    api.emblems().then(
      (names) => (emblems = names),
      () => undefined,
    );
  });

  $effect(() => {
    const shown = view?.state.doc.toString();
    if (shown === undefined || shown === draft.text) return;
    const changes = between(shown, draft.text);
    untrack(() => view?.dispatch({ changes }));
  });

  $effect(() => {
    if (!view || !draft.isSaved) return;
    const diagnostics = draft.saved.problems.map((problem): Diagnostic => ({
      ...rangeOf(problem),
      severity: problem.warning ? "warning" : "error",
      message: [problem.message, problem.hint].filter((it) => it).join("\n"),
    }));
    untrack(() => view?.dispatch(setDiagnostics(view.state, diagnostics)));
  });
</script>

<div class="editor" {@attach open}></div>

<style>
  .editor {
    min-height: 0;
    background: var(--well);
  }

  .editor :global {
    .cm-editor {
      height: 100%;
      font-size: 0.82rem;
    }

    .cm-scroller {
      font-family: var(--code);
    }

    .cm-gutters,
    .cm-tooltip,
    .cm-panels {
      border-color: var(--line);
      color: var(--ink-soft);
      background: var(--panel);
    }

    .cm-activeLine {
      background: rgb(255 226 160 / 5%);
    }

    .cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground {
      background: #4d3e2d;
    }
  }
</style>
