import { shuffler } from 'd3-array';
import { randomNormal } from 'd3-random';
import seedrandom from 'seedrandom';

export interface Random {
  /** Uniform in [0, 1). */
  uniform(): number;
  /** Standard normal. */
  normal(): number;
  /** A shuffled copy. */
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** A `Random` that initializes weights to zero, for weights that will be read from a file. */
export const BLANK: Random = { uniform: () => 0.5, normal: () => 0, shuffle: (items) => [...items] };

/** The position of a random stream, as JSON-serializable values. */
export interface RandomState {
  generator: Record<'c' | 's0' | 's1' | 's2', number>;
  /** The polar method generates normal values in pairs. This is the unused one, if any. */
  spareNormals: number[];
}

/** A random stream whose position can be saved and restored. */
export interface SeededRandom extends Random {
  getState(): RandomState;
  setState(state: RandomState): void;
}

/** Seeded random numbers. Streams of one seed are independent, so drawing more from one never shifts another. */
export function createRandom(seed: number, stream: string): SeededRandom {
  let generator = seedrandom.alea(`${seed}/${stream}`, { state: true });
  let spareNormals: number[] = [];
  const uniform = (): number => generator();
  const sampleNormal = randomNormal.source(uniform)();
  const shuffle = shuffler(uniform);
  return {
    uniform,
    normal() {
      if (spareNormals.length === 0) spareNormals = [sampleNormal(), sampleNormal()];
      return spareNormals.shift() as number;
    },
    shuffle: (items) => shuffle([...items]),
    getState: () => ({ generator: generator.state(), spareNormals: [...spareNormals] }),
    setState(state) {
      generator = seedrandom.alea('', { state: state.generator });
      spareNormals = [...state.spareNormals];
    },
  };
}
