import type { WeightedMessage } from '@aspectgraph/hybrid-graph';
import { pluralize } from '@aspectgraph/messages';
import { group, sort, sum } from 'd3-array';
import type { Element } from 'hast';
import { h } from 'hastscript';
import type { HybridGraphView } from '../core/results.ts';
import { renderGraphSvg, MAX_ASPECTS_WITH_INTER, type GraphContext } from './graph-svg.ts';
import { renderGaugeRow } from './components.ts';

export const HYBRID_GRAPH_GUIDE =
  'Each box is an aspect. Arcs above the words are grammatical links; dashed arcs below join aspects that are ' +
  'neighbors (AS.adj) or further apart (AS.inter). In each layer, an aspect shares its attention, 1 in all, among its ' +
  "links. Arrows and numbers show the last layer's: the thicker the arc, the more the aspect took from its other end. " +
  'A wide graph scrolls sideways.';

/** Maximum number of messages listed per node and layer. The remaining weights are summed in an extra row. */
const MAX_MESSAGES = 8;

/** Renders the graph, the last layer's attention into each aspect, and earlier layers' attention into each node. */
export function renderHybridGraphView(view: HybridGraphView, context: GraphContext): Element {
  const { aspects, words, graph, attention } = view;
  const renderNodeName = (node: number): Element =>
    node < aspects.length
      ? h('span', h('bdi', aspects[node].term), h('sup', context.getAspectNumber(aspects[node])))
      : h('bdi', words[graph.nodes[node].words[0]].text);

  function renderCard(node: number, messages: WeightedMessage[] = []): Element {
    const ranked = sort(messages, ({ weight }) => -weight);
    const renderRow = (name: (Element | string)[], weight: number): Element =>
      renderGaugeRow(name, weight, weight.toFixed(2));
    const rows = ranked
      .slice(0, MAX_MESSAGES)
      .map(({ source, type, weight }) => renderRow([renderNodeName(source), ' ', h('code', type)], weight));
    const remainingWeights = ranked.slice(MAX_MESSAGES).map(({ weight }) => weight);
    if (remainingWeights.length > 0)
      rows.push(renderRow([pluralize(remainingWeights.length, 'other link')], sum(remainingWeights)));
    const body = rows.length > 0 ? h('table', h('tbody', rows)) : h('p.note', 'No link leads here.');
    return h('div.card', h('h4', h('span.note', 'Into '), renderNodeName(node)), body);
  }

  const layers = attention.map((messages, layer) => {
    const messagesByTarget = group(messages, ({ target }) => target);
    const nodes = sort(new Set([...aspects.keys(), ...messagesByTarget.keys()]), (node) => graph.nodes[node].words[0]);
    const cards = h(
      'div.cards.attention',
      nodes.map((node) => renderCard(node, messagesByTarget.get(node))),
    );
    const title = `Attention in layer ${layer + 1} of ${attention.length}`;
    return layer === attention.length - 1
      ? h('section', h('h3', title), cards)
      : h('details', h('summary', title), cards);
  });

  return h('div', [
    h('div.scroll', { tabIndex: 0 }, renderGraphSvg(view, context)),
    aspects.length > MAX_ASPECTS_WITH_INTER
      ? h('p.note', 'AS.inter joins every two aspects that are not neighbors. Those arcs are too many to draw here.')
      : null,
    ...layers.reverse(),
  ]);
}
