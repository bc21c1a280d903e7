import { layOutArcs, type Arc } from '@aspectgraph/viz';
import { extent, group, least, max, min, sort } from 'd3-array';
import type { Element } from 'hast';
import { s } from 'hastscript';
import stringWidth from 'string-width';
import type { HybridGraphView, ScoredAspect } from '../core/results.ts';
import { getLabelStyle } from './label-style.ts';
import { FONT_SIZES } from './style.ts';
import { truncateToWidth } from './format.ts';

/** `AS.inter` connects almost every pair of aspects. With more aspects than this, its arcs would obscure the others. */
export const MAX_ASPECTS_WITH_INTER = 6;

// In pixels. The words' baseline is at y = 0.
const [LEVEL_HEIGHT, CORNER_RADIUS, ARROW_LENGTH, LANE_HEIGHT, INSET] = [22, 7, 7, 15, 3];
const [WORD_TOP, WORD_BOTTOM] = [-18, 6];
/** Minimum scale of a wide graph. Beyond it, the graph scrolls. */
const MIN_SCALE = 0.8;
const MAX_INSETS = 2;
const WORD_COLUMNS = 24;
/** Width of a monospace character, as a fraction of the font size. */
const CHARACTER_WIDTH_RATIO = 0.61;

export interface GraphContext {
  labels: readonly string[];
  getAspectNumber(aspect: ScoredAspect): number;
}

/** The attachment point of a node's arcs: a word index, and offsets above and below the baseline. */
interface Anchor {
  column: number;
  top: number;
  bottom: number;
}

/** Renders the words in a row, with a box around each aspect, dependency arcs above and adjacency arcs below. */
export function renderGraphSvg(view: HybridGraphView, { labels, getAspectNumber }: GraphContext): Element {
  const { aspects, graph } = view;
  const texts = view.words.map(({ text }) => truncateToWidth(text, WORD_COLUMNS));
  const { anchors, lanes } = computeAnchors(view);
  const { columns, arcs } = layOutArcs(
    texts.map((text) => Math.max(2, stringWidth(text)) * CHARACTER_WIDTH_RATIO * FONT_SIZES.word + 8),
    createLabeledArcs(view, anchors),
  );
  const upperArcBase = (min(anchors, ({ top }) => top) ?? 0) - ARROW_LENGTH;
  const lowerArcBase = (max(anchors, ({ bottom }) => bottom) ?? 0) + ARROW_LENGTH;

  const boxes = aspects.map((aspect, node) => {
    const { words } = graph.nodes[node];
    const [first, last] = [columns[words[0]], columns[words[words.length - 1]]];
    const { top, bottom, column } = anchors[node];
    const inset = INSET * Math.min(lanes[node], MAX_INSETS);
    const x = first.x - first.width / 2 - inset;
    const size = { width: last.x + last.width / 2 + inset - x, height: bottom - top };
    return s('g.box', { style: getLabelStyle(labels, aspect.polarity) }, [
      s('rect', { x, y: top, ...size, rx: 4 }),
      s('text.tag', { x: columns[column].x, y: bottom - 4 }, getAspectNumber(aspect)),
    ]);
  });

  const renderedArcs = arcs.map(({ x1, x2, level, below, ends, weights, label }) => {
    const direction = below ? 1 : -1;
    const y = (below ? lowerArcBase : upperArcBase) + direction * LEVEL_HEIGHT * (level - 0.5);
    const tips = ends.map(({ top, bottom }) => (below ? bottom : top));
    const [y1, y2] = tips.map((tip, end) => (weights[end] === undefined ? tip : tip + direction * ARROW_LENGTH));
    const bend = y - direction * CORNER_RADIUS;
    const d = `M${x1} ${y1}V${bend}Q${x1} ${y} ${x1 + CORNER_RADIUS} ${y}H${x2 - CORNER_RADIUS}Q${x2} ${y} ${x2} ${bend}V${y2}`;
    const maxWeight = max(weights, (weight) => weight);
    const classes = [...(below ? ['adjacency'] : []), ...(maxWeight === undefined ? [] : ['attended'])];
    const arrows = [x1, x2].map((x, end) => {
      const base = tips[end] + direction * ARROW_LENGTH;
      return weights[end] === undefined
        ? null
        : s('polygon', { points: `${x},${tips[end]} ${x - 5},${base} ${x + 5},${base}` });
    });
    return {
      outerY: y + direction * LEVEL_HEIGHT,
      line: s(
        'g.arc',
        { class: classes },
        s('path', { d, strokeWidth: (1 + 4 * (maxWeight ?? 0)).toFixed(1) }),
        arrows,
      ),
      label: s('text.arc-label', { class: classes, x: (x1 + x2) / 2, y: below ? y + 14 : y - 6 }, label),
    };
  });

  const [y = 0, bottom = 0] = extent([upperArcBase, lowerArcBase, ...renderedArcs.map(({ outerY }) => outerY)]);
  const height = bottom - y;
  const width = Math.ceil((max(columns, ({ x, width }) => x + width / 2) ?? 0) + LANE_HEIGHT);
  const dimensions = {
    width,
    height,
    viewBox: `0 ${y} ${width} ${height}`,
    style: `--min-width:${Math.round(MIN_SCALE * width)}px`,
  };
  return s('svg.graph', { ...dimensions, role: 'img', ariaLabel: 'Graph of the words and aspects' }, [
    ...boxes,
    ...texts.map((text, index) => s('text.word', { x: columns[index].x }, text)),
    ...renderedArcs.map(({ line }) => line),
    ...renderedArcs.map(({ label }) => label),
  ]);
}

/** Assigns overlapping aspects to different lanes and, where possible, anchors them at different words. */
function computeAnchors({ graph, words }: HybridGraphView): { anchors: Anchor[]; lanes: number[] } {
  const [depths, anchorCounts] = [words.map(() => 0), words.map(() => 0)];
  const anchors: Anchor[] = [];
  const lanes: number[] = [];
  for (const node of sort(graph.nodes.keys(), (node) => graph.nodes[node].words.length)) {
    const { kind, words: covered } = graph.nodes[node];
    const lane = (lanes[node] = Math.max(...covered.map((word) => depths[word])));
    const column = least(covered.toReversed(), (word) => anchorCounts[word] + depths[word]) ?? 0;
    for (const word of covered) depths[word] = lane + 1;
    anchorCounts[column]++;
    const bottom = WORD_BOTTOM + (kind === 'aspect' ? LANE_HEIGHT * (lane + 1) : 0);
    anchors[node] = { column, top: WORD_TOP - INSET * lane, bottom };
  }
  return { anchors, lanes };
}

interface LabeledArc extends Arc {
  label: string;
  /** The left and the right anchor. */
  ends: Anchor[];
  /** The last layer's attention weight into each end. Undefined for an end that is not an aspect. */
  weights: (number | undefined)[];
}

function createLabeledArcs({ aspects, graph, attention }: HybridGraphView, anchors: Anchor[]): LabeledArc[] {
  const messages = group(attention.at(-1) ?? [], ({ source, target, type }) => `${source} ${target} ${type}`);
  const edges = graph.edges.filter(({ type }) => type !== 'AS.inter' || aspects.length <= MAX_ASPECTS_WITH_INTER);
  return edges.map(({ a, b, type }) => {
    const nodes = anchors[a].column <= anchors[b].column ? [a, b] : [b, a];
    const weights = nodes.map((target, end) =>
      target < aspects.length ? messages.get(`${nodes[1 - end]} ${target} ${type}`)?.[0].weight : undefined,
    );
    const [intoLeft, intoRight] = weights.map((weight) => weight?.toFixed(2));
    const label = [intoLeft && `←${intoLeft}`, type, intoRight && `${intoRight}→`].filter(Boolean).join(' ');
    const ends = nodes.map((node) => anchors[node]);
    const labelWidth = Math.ceil(stringWidth(label) * CHARACTER_WIDTH_RATIO * FONT_SIZES.arc);
    return {
      left: ends[0].column,
      right: ends[1].column,
      below: type.startsWith('AS.'),
      labelWidth,
      label,
      ends,
      weights,
    };
  });
}
