const NAMES = ['negative', 'neutral', 'positive'] as const;

export type Polarity = (typeof NAMES)[number];

/** The three classes, in class index order. Any label can be looked up in it. */
export const POLARITIES: Pick<readonly string[], 'includes' | 'indexOf'> & typeof NAMES = NAMES;

/** A range of a text. Offsets are UTF-16 indices, end exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** A word or punctuation mark of a text, with `text.slice(start, end) === word.text`. */
export interface Word extends Span {
  text: string;
}

/** A dependency tree: a head and a relation for each word. Heads count from 1, with 0 for a root. */
export interface Tree {
  words: Word[];
  heads: number[];
  relations: string[];
}

/** A labeled mention, with `text.slice(start, end) === term`. `Aspect<string>` allows any label set. */
export interface Aspect<Label extends string = Polarity> extends Span {
  term: string;
  polarity: Label;
  /** The words that express the sentiment, where the file marks them. Never empty. */
  opinions?: Span[];
}

/** A sentiment whose target is not named in the text. */
export interface ImplicitOpinion<Label extends string = Polarity> {
  polarity: Label;
  /** The words that express it, where the file marks them. */
  opinion?: Span;
}

/** A sentence with its aspects, in the order of the file. Aspects may overlap, and there may be none. */
export interface Sentence<Label extends string = Polarity> {
  text: string;
  aspects: Aspect<Label>[];
  /** Mentions with no single label, such as `conflict` ones. They are still aspects to a tagger. Never empty. */
  unlabelled?: Span[];
  /** Opinions with no aspect term. Never empty. */
  implicit?: ImplicitOpinion<Label>[];
  /** Only where the file has one. */
  tree?: Tree;
}
