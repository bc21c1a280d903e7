import { extent, median } from 'd3-array';
import type { Round } from './runners/protocol.ts';
import type { Runner } from './runners/start.ts';

export interface Summary {
  median: number;
  low: number;
  high: number;
}

export interface Measurements {
  perSecond: Summary;
  seconds: Summary;
  peakBytes: number;
}

export interface Comparison {
  rounds: number;
  ours: Measurements;
  peer: Measurements;
  /** The measured throughput divided by the peer's, in each round. */
  ratio: Summary;
  /** The tokens that our encoder read in a second, where that is known. */
  tokensPerSecond?: number;
  hostWork?: Round['hostWork'];
}

/** A comparison gets no further round once its rounds have taken this long. */
const TIME_LIMIT_SECONDS = 45;

function summarize(values: number[]): Summary {
  const [low, high] = extent(values) as [number, number];
  return { median: median(values) as number, low, high };
}

const getThroughput = ({ units, seconds }: Round): number => units / seconds;

function summarizeRounds(rounds: Round[]): Measurements {
  return {
    perSecond: summarize(rounds.map(getThroughput)),
    seconds: summarize(rounds.map(({ seconds }) => seconds)),
    peakBytes: Math.max(...rounds.map(({ peakBytes }) => peakBytes)),
  };
}

type Start = () => Promise<Runner>;

/** Starts both runners and times them alternately, so that whatever else slows the machine slows both. */
export async function compare(startMeasured: Start, startPeer: Start, rounds: number): Promise<Comparison> {
  const ours = await startMeasured();
  try {
    const peer = await startPeer();
    return await alternateRounds(ours, peer, rounds).finally(peer.stop);
  } finally {
    await ours.stop();
  }
}

async function alternateRounds(measuredRunner: Runner, peerRunner: Runner, rounds: number): Promise<Comparison> {
  const ours: Round[] = [];
  const peer: Round[] = [];
  for (let seconds = 0; ours.length < rounds && seconds < TIME_LIMIT_SECONDS;) {
    const pair = [await measuredRunner.round(), await peerRunner.round()];
    ours.push(pair[0]);
    peer.push(pair[1]);
    seconds += pair[0].seconds + pair[1].seconds;
  }
  return {
    rounds: ours.length,
    ours: summarizeRounds(ours),
    peer: summarizeRounds(peer),
    ratio: summarize(ours.map((round, index) => getThroughput(round) / getThroughput(peer[index]))),
    tokensPerSecond: median(ours, ({ tokens, seconds }) => tokens && tokens / seconds),
    hostWork: ours[0].hostWork,
  };
}
