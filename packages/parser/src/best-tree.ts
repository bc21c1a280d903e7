/**
 * Returns each word's head in the maximum spanning arborescence with a single root child (Chu and Liu, 1965; Edmonds,
 * 1967), in O(n²). In `score(word, head)`, `word` counts from 0 and `head` from 1, with 0 for the root. Each group of
 * words selects its best incoming arc from another group, and each cycle is contracted into one group. Only the last
 * remaining group is attached to the root, so the root has one child.
 */
export function bestTree(wordCount: number, score: (word: number, head: number) => number): number[] {
  if (wordCount === 0) return [];
  // Row g, column h: the best arc into the group in slot g from the one in slot h. The last column is the root's.
  const columnCount = wordCount + 1;
  const arcScores = new Float64Array(wordCount * columnCount);
  const arcs = new Int32Array(wordCount * columnCount);
  for (let word = 0, cell = 0; word < wordCount; word++) {
    for (let head = 1; head <= columnCount; head++, cell++) {
      arcScores[cell] = score(word, head < columnCount ? head : 0);
      arcs[cell] = cell;
    }
  }

  // Groups are numbered as they form, after the words themselves.
  const groupInSlot = Array.from({ length: wordCount }, (_, word) => word);
  const parentGroups: number[] = [];
  const selectedArcs: number[] = [];
  const selectedScores = new Float64Array(wordCount);
  let groupCount = wordCount;
  const slots = [...groupInSlot];

  /** Stores the best of the cycle's cells in one row or column, `stride` apart, in the cell of its first member. */
  function mergeCells(cycle: number[], first: number, stride: number): void {
    const target = first + cycle[0] * stride;
    for (let i = 1; i < cycle.length; i++) {
      const cell = first + cycle[i] * stride;
      if (!(arcScores[cell] > arcScores[target])) continue;
      arcScores[target] = arcScores[cell];
      arcs[target] = arcs[cell];
    }
  }

  function contractCycle(cycle: number[]): void {
    const slot = cycle[0];
    for (const member of cycle) {
      // An arc into the cycle replaces the arc that its member had selected.
      for (let cell = member * columnCount; cell < (member + 1) * columnCount; cell++)
        arcScores[cell] -= selectedScores[member];
      slots.splice(slots.indexOf(member), 1);
    }
    mergeCells(cycle, wordCount, columnCount);
    for (const other of slots) {
      mergeCells(cycle, other, columnCount);
      mergeCells(cycle, other * columnCount, 1);
    }
    for (const member of cycle) parentGroups[groupInSlot[member]] = groupCount;
    groupInSlot[slot] = groupCount++;
    slots.push(slot);
  }

  const path = [0];
  while (slots.length > 1) {
    const slot = path[path.length - 1];
    const row = slot * columnCount;
    let head = slots[slots[0] === slot ? 1 : 0];
    for (const other of slots) if (other !== slot && arcScores[row + other] > arcScores[row + head]) head = other;
    selectedArcs[groupInSlot[slot]] = arcs[row + head];
    selectedScores[slot] = arcScores[row + head];
    if (path.includes(head)) contractCycle(path.splice(path.indexOf(head)));
    path.push(head);
  }
  selectedArcs[groupCount - 1] = arcs[slots[0] * columnCount + wordCount];

  // Expands from the outermost group inward: a retained arc replaces those of the nested groups that it enters.
  const heads = new Array<number>(wordCount);
  const isReplaced = new Uint8Array(groupCount);
  for (let group = groupCount - 1; group >= 0; group--) {
    if (isReplaced[group]) continue;
    const word = Math.floor(selectedArcs[group] / columnCount);
    heads[word] = ((selectedArcs[group] % columnCount) + 1) % columnCount;
    for (let inner = word; inner !== group; inner = parentGroups[inner]) isReplaced[inner] = 1;
  }
  return heads;
}
