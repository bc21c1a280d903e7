import { findTerm, wordSpan, type Span, type Tree } from '@aspectgraph/datasets';
import { buildHybridGraph, type GraphNode, type HybridGraph } from '@aspectgraph/hybrid-graph/graph';
import { COLORS, layOutArcs } from '@aspectgraph/viz';
import { groups, max, sort } from 'd3-array';
import type { TopLevelSpec } from 'vega-lite';
import { z } from 'zod';
import { commonFields } from '../../config/schemas.ts';
import type { ChartTitle } from '../output/chart.ts';
import type { Output } from '../output/output.ts';
import { isAdjacency } from '../shared/edge-types.ts';

/** Larger inputs make the figure illegible, because every pair of aspects has an edge. */
const MAX_CHARACTERS = 1000;
const MAX_ASPECTS = 15;

// In pixels.
const [NODE_FONT_SIZE, EDGE_FONT_SIZE] = [13, 11];
const [BOX_HEIGHT, MIN_NODE_WIDTH, NODE_PADDING] = [36, 42, 14];
const [LEVEL_HEIGHT, PORT_SPACING] = [24, 7];
/** An upper estimate of the mean character width, as a fraction of the font size. */
const CHARACTER_WIDTH_RATIO = 0.56;

/** A sentence's hybrid graph, from the bundled parser. */
export const schema = z.strictObject({
  kind: z.literal('graph'),
  ...commonFields,
  text: z.string().min(1),
  aspects: z.array(z.string().min(1)).min(1),
});
type Config = z.infer<typeof schema>;

/** Returns every occurrence of each aspect. Throws if the input cannot be drawn, without loading the parser. */
export function findAspects({ text, aspects }: Pick<Config, 'text' | 'aspects'>): Span[] {
  if (text.length > MAX_CHARACTERS) {
    throw new Error(`The text has ${text.length} characters, but the maximum for a figure is ${MAX_CHARACTERS}.`);
  }
  const matches = aspects.flatMap((term) => {
    const spans = findTerm(text, term);
    if (spans.length > 0) return spans;
    throw new Error(`The aspect ${JSON.stringify(term)} is not in ${JSON.stringify(text)} as whole words.`);
  });
  const spans = groups(matches, ({ start, end }) => `${start} ${end}`).map(([, [span]]) => span);
  if (spans.length <= MAX_ASPECTS) return spans;
  throw new Error(`The text has ${spans.length} aspects, but the maximum for a figure is ${MAX_ASPECTS}.`);
}

export const requires = { input: 'tree' } as const;

/** Draws the graph of `config.text` from its dependency tree. */
export function build(config: Config, { words, heads, relations }: Tree): Output {
  const { title, text } = config;
  const aspects = findAspects(config).map((span) => wordSpan(words, span));
  const graph = buildHybridGraph({ heads, relations, aspects });
  const texts = graph.nodes.map(({ words: indices }) =>
    text.slice(words[indices[0]].start, words[indices[indices.length - 1]].end).replace(/\s+/g, ' '),
  );
  const data = graph.edges.map(({ a, b, type }) => ({
    a,
    aKind: graph.nodes[a].kind,
    aText: texts[a],
    b,
    bKind: graph.nodes[b].kind,
    bText: texts[b],
    type,
  }));
  const legend = ['Boxes are aspects and circles are words.', 'Dependency edges are above, and adjacency edges below.'];
  return {
    title,
    grid: [['Node', 'Node', 'Edge'], ...data.map(({ aText, bText, type }) => [aText, bText, type])],
    textColumnCount: Infinity,
    notes: [`The text: ${text}`, legend.join(' '), "The dependencies are our parser's."],
    data,
    chart: createChart(layOutGraph(graph, texts), { text: title, subtitle: legend }),
  };
}

/** In pixels. The nodes are centered on y = 0, and y increases downward. */
interface GraphLayout {
  nodes: { kind: GraphNode['kind']; text: string; x: number; width: number }[];
  /** Brackets from `x1` to `x2`, with their horizontal segment at `y`. */
  edges: { type: string; x1: number; x2: number; y: number }[];
  /** Half of the tallest node's height. */
  halfHeight: number;
}

/** Positions the nodes in sentence order, with dependency edges above them and adjacency edges below. */
export function layOutGraph(graph: HybridGraph, texts: string[]): GraphLayout {
  const order = sort(
    graph.nodes.keys(),
    (node) => graph.nodes[node].words[0],
    (node) => graph.nodes[node].words.length,
  );
  const { columns, arcs } = layOutArcs(
    order.map((node) => Math.max(MIN_NODE_WIDTH, estimateWidth(texts[node], NODE_FONT_SIZE) + NODE_PADDING)),
    graph.edges.map(({ a, b, type }) => {
      const [left, right] = sort([order.indexOf(a), order.indexOf(b)]);
      return { type, left, right, below: isAdjacency(type), labelWidth: estimateWidth(type, EDGE_FONT_SIZE) };
    }),
    { portSpacing: PORT_SPACING },
  );
  const nodes = order.map((node, index) => ({ kind: graph.nodes[node].kind, text: texts[node], ...columns[index] }));
  const halfHeight = max(nodes, ({ kind, width }) => (kind === 'word' ? width : BOX_HEIGHT) / 2) ?? 0;
  const edges = arcs.map(({ type, x1, x2, below, level }) => {
    const distance = halfHeight + LEVEL_HEIGHT * (level - 0.4);
    return { type, x1, x2, y: below ? distance : -distance };
  });
  return { nodes, edges, halfHeight };
}

function estimateWidth(text: string, fontSize: number): number {
  return text.length * CHARACTER_WIDTH_RATIO * fontSize;
}

function createChart(layout: GraphLayout, title: ChartTitle): TopLevelSpec {
  const heights = [...layout.edges.map(({ y }) => y), -layout.halfHeight, layout.halfHeight];
  const centerY = EDGE_FONT_SIZE - Math.min(...heights);
  const nodes = layout.nodes.map(({ kind, text, x, width }) => ({
    kind,
    text,
    x,
    left: x - width / 2,
    right: x + width / 2,
    area: width ** 2,
  }));
  const edges = layout.edges.map(({ type, x1, x2, y }, id) => ({
    id,
    text: type,
    color: isAdjacency(type) ? COLORS.vermilion : COLORS.darkGray,
    x: (x1 + x2) / 2,
    y: centerY + y + Math.sign(y) * EDGE_FONT_SIZE * 0.7,
    path: [x1, x1, x2, x2].map((x, step) => ({ x, y: centerY + (step % 3 === 0 ? 0 : y), step })),
  }));
  const encodePixels = (field: string) => ({ field, type: 'quantitative', scale: null }) as const;
  const color = { field: 'color', type: 'nominal', scale: null } as const;
  const text = { field: 'text' };
  return {
    title,
    width: Math.max(...nodes.map(({ right }) => right)),
    height: centerY + Math.max(...heights) + EDGE_FONT_SIZE,
    layer: [
      {
        data: { values: edges.flatMap(({ id, color, path }) => path.map((point) => ({ id, color, ...point }))) },
        mark: { type: 'line', strokeWidth: 1.2, strokeJoin: 'round' },
        encoding: {
          x: encodePixels('x'),
          y: encodePixels('y'),
          color,
          detail: { field: 'id' },
          order: { field: 'step' },
        },
      },
      {
        data: { values: edges },
        mark: { type: 'text', fontSize: EDGE_FONT_SIZE },
        encoding: { x: encodePixels('x'), y: encodePixels('y'), color, text },
      },
      {
        data: { values: nodes.filter(({ kind }) => kind === 'word') },
        mark: { type: 'circle', y: centerY, color: 'white', stroke: COLORS.darkGray, strokeWidth: 1.2, opacity: 1 },
        encoding: { x: encodePixels('x'), size: encodePixels('area') },
      },
      {
        data: { values: nodes.filter(({ kind }) => kind === 'aspect') },
        mark: { type: 'rect', fill: '#e1f0f9', stroke: COLORS.blue, strokeWidth: 1.5 },
        encoding: {
          x: encodePixels('left'),
          x2: { field: 'right' },
          y: { value: centerY - BOX_HEIGHT / 2 },
          y2: { value: centerY + BOX_HEIGHT / 2 },
        },
      },
      {
        data: { values: nodes },
        mark: { type: 'text', y: centerY, fontSize: NODE_FONT_SIZE },
        encoding: { x: encodePixels('x'), text },
      },
    ],
  };
}
