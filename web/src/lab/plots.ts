// Each form of chart, drawn with Observable Plot.

import * as Plot from "@observablehq/plot";

import type { ChartForm, LabChart, ChartPoint } from "../api/wire";

const [GOLD, WON, LOST, INK] = ["#e3bd6d", "#7fc4e8", "#e8825f", "#f1e7d3"];
const ROW_HEIGHT = 24;
const LETTER_WIDTH = 6.6;

const low = (mark: ChartPoint): number => mark.interval?.[0] ?? mark.value;
const high = (mark: ChartPoint): number => mark.interval?.[1] ?? mark.value;
const unique = (names: string[]): string[] => [...new Set(names)];
const labelsOf = ({ marks }: LabChart): string[] => unique(marks.map(({ label }) => label));

function tooltip(mark: ChartPoint): string {
  const name = [mark.label, mark.series].filter(Boolean).join(", ");
  const interval = mark.interval ? ` (${low(mark).toFixed(1)} to ${high(mark).toFixed(1)})` : "";
  return `${name}: ${mark.value.toFixed(mark.interval ? 1 : 2)}${interval}`;
}

const described = { title: tooltip, tip: true };

/** One colour, or one for wins and one for losses. */
function coloured({ marks }: LabChart): [string, Plot.PlotOptions] {
  const domain = unique(marks.map(({ series }) => series));
  if (domain.length < 2) return [GOLD, {}];
  return ["series", { color: { domain, range: [WON, LOST], legend: true } }];
}

function ruled({ rule }: LabChart, line: typeof Plot.ruleX | typeof Plot.ruleY): Plot.Markish {
  return rule === null ? null : line([rule], { stroke: INK, strokeDasharray: "4 3" });
}

/** A row for each label, in the order given, with room for the longest. */
function inRows(chart: LabChart, width: number, marks: Plot.Markish[]): Plot.PlotOptions {
  const domain = labelsOf(chart);
  const longest = Math.max(...domain.map(({ length }) => length));
  const marginLeft = Math.min(20 + LETTER_WIDTH * longest, 0.5 * width);
  const names = {
    label: null,
    lineWidth: (marginLeft - 8) / 12,
    textOverflow: "ellipsis" as const,
  };
  return {
    marginLeft,
    marginTop: 4,
    height: ROW_HEIGHT * domain.length + 50,
    x: { label: chart.titles[2], grid: true, nice: true },
    y: { domain, type: "band" },
    marks: [Plot.axisY({ ...names, tickSize: 0 }), ...marks],
  };
}

function bars(chart: LabChart, width: number): Plot.PlotOptions {
  const [fill, colours] = coloured(chart);
  const bar = Plot.barX(chart.marks, { x: "value", y: "label", fill, ...described });
  return { ...inRows(chart, width, [bar]), ...colours };
}

function intervals(chart: LabChart, width: number): Plot.PlotOptions {
  return inRows(chart, width, [
    ruled(chart, Plot.ruleX),
    Plot.ruleY(chart.marks, { y: "label", x1: low, x2: high, stroke: GOLD, strokeWidth: 2 }),
    Plot.dot(chart.marks, { y: "label", x: "value", fill: GOLD, r: 5, ...described }),
  ]);
}

/** As many of the labels as fit side by side. */
function spaced(labels: string[], width: number): string[] {
  const needed = labels.length * (LETTER_WIDTH * Math.max(...labels.map((it) => it.length)) + 12);
  return labels.filter((_, nth) => nth % Math.ceil(needed / (width - 70)) === 0);
}

function columns(chart: LabChart, width: number): Plot.PlotOptions {
  const [[fill, colours], domain] = [coloured(chart), labelsOf(chart)];
  return {
    ...colours,
    height: 240,
    x: { label: chart.titles[0], domain, type: "band", ticks: spaced(domain, width) },
    y: { label: chart.titles[2], grid: true, nice: true },
    marks: [Plot.barY(chart.marks, { x: "label", y: "value", fill, ...described })],
  };
}

function curve(chart: LabChart, width: number): Plot.PlotOptions {
  const x = (mark: ChartPoint): number => Number(mark.label);
  const ticks = spaced(labelsOf(chart), width).map(Number);
  return {
    height: 320,
    x: { label: chart.titles[0], ticks, tickFormat: "d", inset: 8 },
    y: { label: chart.titles[2], grid: true, domain: [0, 100] },
    marks: [
      Plot.areaY(chart.marks, { x, y1: low, y2: high, fill: GOLD, fillOpacity: 0.22 }),
      ruled(chart, Plot.ruleY),
      Plot.lineY(chart.marks, { x, y: "value", stroke: GOLD, strokeWidth: 2 }),
      Plot.dot(chart.marks, { x, y: "value", fill: GOLD, r: 3.5, ...described }),
    ],
  };
}

function trace(chart: LabChart): Plot.PlotOptions {
  const place = { x: (mark: ChartPoint): number => Number(mark.label), y: "value" };
  const domain = ["Good luck", "Bad luck", "Choice"];
  return {
    height: 320,
    x: { label: chart.titles[0], tickFormat: "d", inset: 8 },
    y: { label: chart.titles[2], grid: true, domain: [0, 100] },
    color: { domain, range: [WON, LOST, INK], legend: true },
    marks: [
      Plot.lineY(chart.marks, { ...place, stroke: GOLD, strokeWidth: 2 }),
      Plot.dot(
        chart.marks.filter((it) => it.series),
        { ...place, fill: "series", r: 6 },
      ),
      Plot.tip(chart.marks, Plot.pointerX({ ...place, title: tooltip })),
    ],
  };
}

function heatMap(chart: LabChart, width: number): Plot.PlotOptions {
  const [across, down] = [labelsOf(chart), unique(chart.marks.map(({ series }) => series))];
  const place = { x: "label", y: "series" };
  const figures = Plot.text(chart.marks, {
    ...place,
    text: ({ value }: ChartPoint) => value.toFixed(0),
    fill: ({ value }: ChartPoint) => (value < 52 ? "white" : "black"),
  });
  return {
    marginLeft: 56,
    height: Math.min(44, Math.max(16, 480 / down.length)) * down.length + 70,
    x: { label: chart.titles[0], domain: across, type: "band", ticks: spaced(across, width) },
    y: { label: chart.titles[1], domain: down.toReversed(), type: "band" },
    color: { label: chart.titles[2], scheme: "cividis", domain: [0, 100], legend: true },
    marks: [
      Plot.cell(chart.marks, { ...place, fill: "value", ...described }),
      Plot.cell(
        chart.marks.filter((it) => it.is_nearest),
        { ...place, stroke: "#ff5a3c", strokeWidth: 4 },
      ),
      width / across.length > 28 ? figures : null,
    ],
  };
}

const FORMS: Record<ChartForm, (chart: LabChart, width: number) => Plot.PlotOptions> = {
  bars,
  columns,
  intervals,
  curve,
  trace,
  heat_map: heatMap,
};

export function draw(chart: LabChart, width: number): Element {
  const style = { fontFamily: "inherit", fontSize: "14px", overflow: "visible" };
  const margins = { marginTop: 28, marginBottom: 44 };
  return Plot.plot({ width, style, ...margins, ...FORMS[chart.form](chart, width) });
}
