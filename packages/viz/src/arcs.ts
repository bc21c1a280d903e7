import { group, max, sort } from 'd3-array';

/** An arc between the column indices `left <= right`, above or below their row. */
export interface Arc {
  left: number;
  right: number;
  below: boolean;
  labelWidth: number;
}

export interface ArcLayout<A> {
  /** The center and the width of each column. */
  columns: { x: number; width: number }[];
  /** In input order. Level 1 is adjacent to the row. */
  arcs: (A & { x1: number; x2: number; level: number })[];
}

const [COLUMN_GAP, LABEL_MARGIN] = [14, 16];

/**
 * Spaces a row of columns so that each arc is wider than its label, and assigns levels so that no arcs overlap. Each end
 * of an arc has its own port on its column, `portSpacing` pixels from the next. A column widens to fit its ports.
 */
export function layOutArcs<A extends Arc>(
  widths: readonly number[],
  arcs: readonly A[],
  { portSpacing = 12 } = {},
): ArcLayout<A> {
  const portPairs = arcs.map((arc) => [
    { arc, column: arc.left, distance: arc.right - arc.left, isStart: true, offset: 0 },
    { arc, column: arc.right, distance: arc.left - arc.right, isStart: false, offset: 0 },
  ]);
  const columns = widths.map((width) => ({ x: 0, width }));
  for (const columnPorts of group(portPairs.flat(), ({ column, arc }) => `${column} ${arc.below}`).values()) {
    // Leftward arcs take the left ports and the longest arcs the middle ones, so that a column's arcs never cross.
    const ports = sort(
      columnPorts,
      ({ distance }) => Math.sign(distance),
      ({ distance }) => -distance,
      ({ isStart }) => !isStart,
    );
    let width = 0;
    for (const port of ports) {
      port.offset = width;
      width += port.distance === 0 && port.isStart ? port.arc.labelWidth + LABEL_MARGIN : portSpacing;
    }
    for (const port of ports) port.offset -= (width - portSpacing) / 2;
    const column = columns[ports[0].column];
    column.width = Math.max(column.width, width);
  }

  const pairsByEndColumn = group(portPairs, ([, end]) => end.column);
  let rightEdge = 0;
  columns.forEach((column, index) => {
    const lowerBounds = (pairsByEndColumn.get(index) ?? [])
      .filter(([start]) => start.column < index)
      .map(([start, end]) => columns[start.column].x + start.offset + start.arc.labelWidth + LABEL_MARGIN - end.offset);
    column.x = Math.ceil(Math.max(rightEdge + COLUMN_GAP + column.width / 2, ...lowerBounds));
    rightEdge = column.x + column.width / 2;
  });

  const positionedArcs = portPairs.map((pair) => {
    const [x1, x2] = pair.map(({ column, offset }) => columns[column].x + offset);
    return { ...pair[0].arc, x1, x2, level: 0 };
  });
  for (const arc of sort(positionedArcs, ({ x1, x2 }) => x2 - x1)) {
    const overlapping = positionedArcs.filter(
      ({ below, x1, x2 }) => below === arc.below && x1 <= arc.x2 && arc.x1 <= x2,
    );
    arc.level = 1 + (max(overlapping, ({ level }) => level) ?? 0);
  }
  return { columns, arcs: positionedArcs };
}
