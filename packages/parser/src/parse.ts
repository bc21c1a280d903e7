import { createBackendScope } from '@aspectgraph/nn/backend-scope';
import * as tf from '@tensorflow/tfjs-core';
import { loadParser } from './checkpoint.ts';
import type { ParsedText } from './conllu.ts';

type ParseText = (text: string) => ParsedText[];

/** By the name of the backend that has the weights. */
const parsers = new Map<string, Promise<ParseText>>();

async function loadScopedParser(activeBackend: string | undefined): Promise<ParseText> {
  // wasm needs no setup, and on one text its faster start outweighs a native backend's speed.
  const runInScope = activeBackend
    ? await createBackendScope(activeBackend)
    : (await (await import('@aspectgraph/backends')).openBackend({ backend: 'wasm', purpose: 'prediction' })).run;
  const parser = await runInScope(loadParser);
  return (text) => runInScope(() => parser.parse(text));
}

/** Parses each sentence of an English text, on the active backend or else on wasm. It changes no active backend. */
export async function parse(text: string): Promise<ParsedText[]> {
  const activeBackend = tf.getBackend();
  return (await parsers.getOrInsertComputed(activeBackend ?? 'wasm', () => loadScopedParser(activeBackend)))(text);
}
