// The lab's latest figures for some components.

import { api } from "../../api/client";
import type { LabCell, LabSection, ReportEntry } from "../../api/wire";

/** So many reports are looked through for one that has a table of components. */
const LATEST = 6;

export interface Measured {
  report: ReportEntry["id"];
  sections: LabSection[];
  isOfThisModel: boolean;
}

/** No report is made while the grid is open, so one that is `known` is still the latest. */
export async function latestFigures(key: string, known?: Measured): Promise<Measured | undefined> {
  const { reports, model } = await api.reports(key);
  const same = reports.find(({ id }) => id === known?.report);
  if (known && same) return { ...known, isOfThisModel: same.model === model };
  for (const entry of reports.slice(0, LATEST)) {
    const { page } = await api.report(entry.id);
    const sections = page.sections.filter(({ columns }) => columns[1] === "Seen");
    if (sections.length > 0)
      return { report: entry.id, sections, isOfThisModel: entry.model === model };
  }
  return undefined;
}

/** From the table that has most of the names. A name that it has twice is left blank. */
export function figuresFor(
  names: string[],
  sections: LabSection[],
): { columns: string[]; of: (name: string) => LabCell[] } {
  const known = ({ rows }: LabSection): number =>
    rows.filter(({ cells }) => names.includes(cells[0]?.text ?? "")).length;
  const [best] = sections.filter(known).toSorted((a, b) => known(b) - known(a));
  const of = (name: string): LabCell[] => {
    const [only, other] = best?.rows.filter(({ cells }) => cells[0]?.text === name) ?? [];
    return only && !other ? only.cells.slice(1) : [];
  };
  return { columns: best?.columns.slice(1) ?? [], of };
}
