// Where a map's places are drawn in a box, and how large each can be.

type Point = [x: number, y: number];

export interface MapLayout {
  centres: Point[];
  /** Of one place. */
  size: Point;
  /** Of the whole, which is larger than the box if places would be too small to press. */
  extent: Point;
}

const SMALLEST = 46;
const LARGEST = 132;
/** A place's height, as a share of its width. */
const FLAT = 0.68;
/** The share of the way to its nearest neighbour that a place may take. */
const FILL = 0.86;

export function layOut(places: Point[], [width, height]: Point, isGrid: boolean): MapLayout {
  const least = (axis: 0 | 1): number => Math.min(...places.map((it) => it[axis]));
  const points = places.map(([x, y]): Point => [x - least(0), y - least(1)]);
  const [across = 0, down = 0] = [0, 1].map((axis) =>
    Math.max(...points.map((it) => it[axis] ?? 0)),
  );
  if (isGrid) {
    const fitting = Math.min(width / (across + 1), height / (down + 1));
    const side = Math.min(LARGEST, Math.max(0.8 * SMALLEST, fitting));
    const centres = points.map(([x, y]): Point => [(x + 0.5) * side, (y + 0.5) * side]);
    return {
      centres,
      size: [side - 3, side - 3],
      extent: [(across + 1) * side, (down + 1) * side],
    };
  }
  const at = (own: number, zoom: number): MapLayout => {
    const extent: Point = [width * zoom, height * zoom];
    const along = (share: number, room: number, edge: number): number =>
      Number.isFinite(share) ? edge + share * (room - 2 * edge) : room / 2;
    const centres = points.map(([x, y]): Point => [
      along(x / across, extent[0], own / 2 + 8),
      along(y / down, extent[1], (own * FLAT) / 2 + 0.2 * own),
    ]);
    return { centres, size: [own, own * FLAT], extent };
  };
  const isClear = ({ centres, size }: MapLayout): boolean =>
    centres.every(([x, y], nth) =>
      centres
        .slice(0, nth)
        .every(
          (it) => FILL * Math.abs(it[0] - x) >= size[0] || FILL * Math.abs(it[1] - y) >= size[1],
        ),
    );
  for (let own = LARGEST; own >= SMALLEST + 8; own -= 2) if (isClear(at(own, 1))) return at(own, 1);
  const zooms = [1.15, 1.3, 1.5, 2, 2.5, 3, 4].map((zoom) => at(SMALLEST / FLAT, zoom));
  return zooms.find(isClear) ?? at(SMALLEST / FLAT, 4);
}
