/** One direction of an edge. */
export interface Message<Type = string> {
  source: number;
  target: number;
  type: Type;
}

/**
 * The part of a graph that affects some output nodes in a stack of message-passing layers. The last layer updates only
 * the outputs, the layer before it also their neighbors, and so on. The outputs equal those of updating every node.
 */
export interface ReceptiveField<Type = string> {
  /** Node IDs in breadth-first order, starting with the outputs. Each layer reads and writes a prefix of it. */
  order: number[];
  /** The number of nodes that each layer reads, followed by the number of outputs. */
  sizes: number[];
  /** Between indices into `order`, sorted by target. */
  messages: Message<Type>[];
}

export function computeReceptiveField<Type>(
  outputNodes: readonly number[],
  layerCount: number,
  getNeighbors: (node: number) => Iterable<[node: number, type: Type]>,
): ReceptiveField<Type> {
  const order = [...outputNodes];
  const indices = new Map(order.map((node, index) => [node, index]));
  const sizes = [order.length];
  const messages: Message<Type>[] = [];
  for (let target = 0; sizes.length <= layerCount; sizes.unshift(order.length)) {
    for (; target < sizes[0]; target++) {
      for (const [node, type] of getNeighbors(order[target])) {
        const source = indices.get(node) ?? order.push(node) - 1;
        indices.set(node, source);
        messages.push({ source, target, type });
      }
    }
  }
  return { order, sizes, messages };
}

/** The messages to the nodes that `layer` writes. */
export function getLayerMessages<Type>({ messages, sizes }: ReceptiveField<Type>, layer: number): Message<Type>[] {
  return messages.filter(({ target }) => target < sizes[layer + 1]);
}
