/** Whether exactly one word has head 0 and every word has a path to it. */
export function isTree(heads) {
  const reachesRoot = (word) => heads.reduce((at) => at && heads[at - 1], word) === 0;
  return heads.filter((head) => head === 0).length === 1 && heads.every((_, word) => reachesRoot(word + 1));
}

/** CoNLL-U from sentences whose words are written form/tag/head/relation. */
export function createConllu(...sentences) {
  const formatRow = (word, index) => {
    const [form, tag, head, relation] = word.split('/');
    return `${[index + 1, form, '_', tag, '_', '_', head, relation, '_', '_'].join('\t')}\n`;
  };
  return sentences.map((sentence) => sentence.split(' ').map(formatRow).join('')).join('\n');
}
