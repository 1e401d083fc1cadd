// The flow as a graph of boxes and arrows, laid out by dagre.

import dagre from "@dagrejs/dagre";
import type { Outline, Rulebook } from "../api/wire";

export const LINE = 16;
const LETTERS = 36;

export interface TextLine {
  text: string;
  exact: boolean;
}

export interface DiagramNode {
  kind: Outline["form"] | "endings" | "frame";
  lines: TextLine[];
  width: number;
  height: number;
  x?: number;
  y?: number;
}

export interface Arrow {
  label: string;
  width: number;
  height: number;
  points?: { x: number; y: number }[];
  x?: number;
  y?: number;
}

/** Where the flow may come from: a box, and the label of its arrow. */
type LooseEnd = [box: string, label: string];

function wrapped(text: string, exact: boolean): TextLine[] {
  const lines = text.match(new RegExp(`\\S.{0,${LETTERS - 1}}(?=\\s|$)|\\S{1,${LETTERS}}`, "gu"));
  return (lines ?? []).map((line) => ({ text: line, exact }));
}

class FlowGraph {
  readonly graph = new dagre.graphlib.Graph({ compound: true, multigraph: true });

  constructor(readonly rules: Rulebook) {
    this.graph.setGraph({ nodesep: 26, ranksep: 22, marginx: 8, marginy: 8 });
    this.#steps(rules.track, [], undefined);
  }

  #box(id: string, kind: DiagramNode["kind"], lines: TextLine[], frame: string | undefined): void {
    const widths = lines.map(({ text, exact }) => text.length * (exact ? 7.3 : 7));
    const box: DiagramNode = {
      kind,
      lines,
      width: Math.max(...widths, 0) + 24,
      height: lines.length * LINE + 12,
    };
    this.graph.setNode(id, box);
    if (frame) this.graph.setParent(id, frame);
  }

  #join(ends: LooseEnd[], to: string): void {
    for (const [from, label] of ends) {
      const arrow: Arrow = { label, width: label.length * 6, height: label ? 12 : 0 };
      this.graph.setEdge(from, to, arrow, label);
    }
  }

  #steps(steps: Outline[], ends: LooseEnd[], frame: string | undefined): LooseEnd[] {
    return steps.reduce((ends, step) => this.#step(step, ends, frame), ends);
  }

  #step(step: Outline, before: LooseEnd[], outer: string | undefined): LooseEnd[] {
    const { path, form } = step;
    const isScope = ["scope", "repeat", "each", "together"].includes(form);
    const frame = isScope ? `${path} frame` : outer;
    if (isScope) this.#box(`${path} frame`, "frame", [], outer);
    this.#box(path, form, [...wrapped(step.title, false), ...wrapped(step.exact, true)], frame);
    this.#join(before, path);
    if (form === "branch") {
      const then = this.#steps(step.steps, [[path, "yes"]], frame);
      return [...then, ...this.#steps(step.otherwise, [[path, "no"]], frame)];
    }
    let ends = this.#steps(step.steps, [[path, ""]], frame);
    if (form === "repeat" || form === "each") {
      const foot = `${path} foot`;
      this.#box(foot, form, wrapped(`↻ ${step.title}`, false), frame);
      this.#join(ends, foot);
      this.#join([[foot, "again"]], path);
      ends = [[foot, step.exact === "repeat" ? "on an ending" : "done"]];
    }
    const endings = this.rules.endings.filter(({ id }) => step.endings.includes(id));
    if (endings.length > 0) {
      const lines = endings.flatMap(({ result, says, exact }) => [
        ...wrapped(`${result === "win" ? "Win" : "Loss"}: ${says}`, false),
        ...wrapped(exact, true),
      ]);
      this.#box(`${path} endings`, "endings", lines, frame);
      this.#join(ends, `${path} endings`);
      ends = endings.some(({ within }) => within) ? [[`${path} endings`, ""]] : [];
    }
    return this.#steps(step.closing, ends, frame);
  }
}

export interface DiagramLayout {
  width: number;
  height: number;
  boxes: Required<DiagramNode>[];
  arrows: Required<Arrow>[];
}

export function layOut(rules: Rulebook): DiagramLayout {
  const { graph } = new FlowGraph(rules);
  dagre.layout(graph);
  const { width, height } = graph.graph() as DiagramLayout;
  return {
    width,
    height,
    boxes: graph.nodes().map((id) => graph.node(id) as Required<DiagramNode>),
    arrows: graph.edges().map((edge) => graph.edge(edge) as Required<Arrow>),
  };
}

/** SVG path data through an arrow's points, with its corners rounded. */
export function curve(points: Required<Arrow>["points"]): string {
  const bends = points.slice(1, -1).map(({ x, y }, nth) => {
    const next = points[nth + 2] ?? { x, y };
    return `Q${x} ${y} ${(x + next.x) / 2} ${(y + next.y) / 2}`;
  });
  const [first, last] = [points[0], points.at(-1)];
  return `M${first?.x} ${first?.y}${bends.join("")}L${last?.x} ${last?.y}`;
}
