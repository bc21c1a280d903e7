import { join } from 'node:path';
import { openSafetensors } from '@aspectgraph/nn';
import { findModelFile, listShards } from '../core/model-files.ts';
import type { TensorFile } from './torch-file.ts';

/** Opens the weights in `directory`: safetensors or a PyTorch pickle, in one file or in shards. */
export async function openWeights(directory: string): Promise<TensorFile & { path: string }> {
  const weightsFile = findModelFile(directory, 'weights');
  const path = join(directory, weightsFile);
  const openFile = weightsFile.includes('.safetensors')
    ? openSafetensors
    : (await import('./torch-file.ts')).openTorchFile;
  const shards = await listShards(directory, weightsFile);
  const files: TensorFile[] = [];
  const close = (): void => files.forEach((file) => file.close());
  try {
    for (const name of shards.length > 0 ? shards : [weightsFile]) files.push(openFile(join(directory, name)));
  } catch (error) {
    close();
    throw error;
  }
  return {
    path,
    shapes: new Map(files.flatMap(({ shapes }) => [...shapes])),
    read(name) {
      const file = files.find(({ shapes }) => shapes.has(name));
      if (!file) throw new Error(`Cannot read ${path}: it has no tensor named ${name}.`);
      return file.read(name);
    },
    close,
  };
}
