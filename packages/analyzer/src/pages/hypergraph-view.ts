import { pluralize } from '@aspectgraph/messages';
import { getPaletteColor, layOutDendrogram, type DendrogramLayout } from '@aspectgraph/viz';
import { groups, ticks } from 'd3-array';
import type { Element } from 'hast';
import { h, s } from 'hastscript';
import type { HypergraphView } from '../core/results.ts';
import { formatTokens, type ReadableToken } from './tokens.ts';
import { truncateToWidth } from './format.ts';

export const HYPERGRAPH_GUIDE =
  'The model splits the sentence into tokens, with « » around the aspect, and joins those that it finds alike: the ' +
  'further left two branches meet, the more alike they are. Cutting the tree at the dashed line leaves groups, called ' +
  'hyperedges, which the model sums up to decide. Bold tokens are the aspect, which it reads twice; gray ones are its ' +
  'own markers; "…" continues a word.';

// Heights are in pixels. Widths are percentages, so the tree scales to the viewport while its text does not.
const [TOP, ROW_HEIGHT] = [40, 17];
const [LEFT, WIDTH] = [40, 56];
const LEAF_COLUMNS = 14;

const RULE_DESCRIPTIONS = { elbow: 'just before the heights leap', fallback: "from the last merges' mean and spread" };

/** A hyperedge's tokens, which occupy consecutive rows starting at `row`. */
interface Band {
  hyperedge: number;
  row: number;
  members: number[];
  style: string;
}

/** Renders the dendrogram with its cut, next to the resulting hyperedges. */
export function renderHypergraphView(view: HypergraphView): Element {
  const tokens = formatTokens(view.tokens);
  const tree = layOutDendrogram(view.merges, view.hyperedges);
  const bands = groups(tree.leaves, (token) => view.hyperedges[token]).map(([hyperedge, members], index) => ({
    hyperedge,
    members,
    row: tree.leaves.indexOf(members[0]),
    style: `--color:${getPaletteColor(index)}`,
  }));
  const caption = `Cut at ${view.threshold.toFixed(2)} by the ${view.rule} rule: ${RULE_DESCRIPTIONS[view.rule]}.`;
  const list = bands.map(({ members, style }, index) => {
    const memberTokens = members.toSorted((a, b) => a - b).map((token) => tokens[token]);
    const chips = memberTokens.flatMap(({ text, role }) => [' ', h('bdi', { class: role }, text)]);
    return h('li.tint', { style, dir: 'ltr' }, h('span.note', index + 1), chips);
  });
  return h('div.columns', [
    h('figure', h('figcaption', caption), renderDendrogram(tree, bands, tokens, view.threshold)),
    h('figure', [
      h('figcaption', `${pluralize(bands.length, 'hyperedge')} of ${pluralize(tokens.length, 'token')}`),
      h('ol.hyperedges', list),
    ]),
  ]);
}

function renderDendrogram(
  { leaves, branches }: DendrogramLayout,
  bands: Band[],
  tokens: ReadableToken[],
  threshold: number,
): Element {
  const maxHeight = Math.max(threshold, branches.at(-1)?.height ?? 0) || 1;
  const scaleX = (height: number): string => (LEFT + (WIDTH * height) / maxHeight).toFixed(2);
  const scaleY = (row: number): number => Math.round(TOP + ROW_HEIGHT * (row + 0.5));
  const height = TOP + ROW_HEIGHT * leaves.length + 4;

  const styles = new Map<number | undefined, string>(bands.map(({ hyperedge, style }) => [hyperedge, style]));
  const paths = groups(branches, ({ cluster }) => styles.get(cluster)).map(([style, clusterBranches]) => {
    const forks = clusterBranches.map(
      ({ height, children: [a, b] }) =>
        `M${scaleX(a.height)} ${scaleY(a.row)}H${scaleX(height)}V${scaleY(b.row)}H${scaleX(b.height)}`,
    );
    return s('path.branches', { style, d: forks.join('') });
  });
  const cut = `${scaleX(threshold)}%`;
  return s('svg.dendrogram', { width: '100%', height, role: 'img', ariaLabel: 'Dendrogram of the tokens' }, [
    ...bands.flatMap(({ row, members, style }, index) => [
      s('rect', { style, y: TOP + ROW_HEIGHT * row, width: cut, height: ROW_HEIGHT * members.length - 1 }),
      s('text.tick', { x: 3, y: scaleY(row) + 4 }, index + 1),
    ]),
    ...leaves.map((token, row) => {
      const { text, role } = tokens[token];
      return s(
        'text.leaf',
        { class: role, x: `${LEFT - 1}%`, y: scaleY(row) + 4 },
        truncateToWidth(text, LEAF_COLUMNS),
      );
    }),
    s('svg', { viewBox: `0 0 100 ${height}`, preserveAspectRatio: 'none', width: '100%', height }, paths),
    s('line.axis', { x1: `${scaleX(0)}%`, x2: `${scaleX(maxHeight)}%`, y1: TOP - 4, y2: TOP - 4 }),
    s('text.tick', { x: `${LEFT - 5}%`, y: TOP - 10, textAnchor: 'end' }, 'merge height'),
    ...ticks(0, maxHeight, 4).map((tick) =>
      s('text.tick', { x: `${scaleX(tick)}%`, y: TOP - 10, textAnchor: 'middle' }, tick),
    ),
    s('line.cut', { x1: cut, x2: cut, y1: TOP - 8, y2: height }),
    s('text', { x: cut, y: TOP - 24, textAnchor: 'middle' }, 'cut'),
  ]);
}
