import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { CHECKOUT_DIRECTORY } from '../workspace.ts';

/** Files that change together. They are compressed as one xz stream, which is cached by its content. */
export interface Segment {
  name: string;
  directory: string;
  /** Files and symbolic links, relative to `directory`. */
  files: string[];
  isMachineCode?: boolean;
}

const CACHE_DIRECTORY = join(CHECKOUT_DIRECTORY, 'node_modules/.cache/bundle');
/** A tar archive ends with two zero blocks of 512 bytes. */
const TAR_TRAILER = Buffer.alloc(1024);
/** The same files give the same bytes, below `aspectgraph/`, with no padding after the trailer. */
const TAR_FLAGS = [
  '--format=gnu',
  '--blocking-factor=1',
  '--mtime=2020-01-01T00:00Z',
  '--owner=0',
  '--group=0',
  '--numeric-owner',
  '--mode=go=rX',
  '--hard-dereference',
  '--transform=s,^,aspectgraph/,S',
];

/** The files and symbolic links below `directory`, relative to it. */
export function listFiles(directory: string): string[] {
  return readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(directory, join(entry.parentPath, entry.name)));
}

function pipeThrough([program, ...args]: string[], input: string | Buffer): Buffer {
  return execFileSync(program, args, { input, maxBuffer: Infinity });
}

function compressSegment({ name, directory, files, isMachineCode }: Segment, preset: number): Buffer {
  const tarCommand = ['tar', '--create', ...TAR_FLAGS, '--directory', directory, '--null', '--files-from=-'];
  const entries = pipeThrough(tarCommand, files.toSorted().join('\0')).subarray(0, -TAR_TRAILER.length);
  const cachePath = join(CACHE_DIRECTORY, `${name}-${preset}-${hash('sha256', entries)}.xz`);
  if (existsSync(cachePath)) return readFileSync(cachePath);

  console.error(`Compressing ${name} (${Math.round(entries.length / 2 ** 20)} MiB)`);
  const filters = [...(isMachineCode ? ['--x86'] : []), `--lzma2=preset=${preset}`];
  const stream = pipeThrough(['xz', '--threads=0', ...filters], entries);
  mkdirSync(CACHE_DIRECTORY, { recursive: true });
  for (const file of globSync(`${name}-${preset}-*.xz`, { cwd: CACHE_DIRECTORY })) rmSync(join(CACHE_DIRECTORY, file));
  const partialPath = `${cachePath}.${process.pid}`;
  writeFileSync(partialPath, stream);
  renameSync(partialPath, cachePath);
  return stream;
}

/** Returns a `.tar.xz` of the segments, at xz's `preset`. Concatenated xz streams decompress as one. */
export function createArchive(segments: Segment[], preset: number): Buffer {
  return Buffer.concat([
    ...segments.map((segment) => compressSegment(segment, preset)),
    pipeThrough(['xz'], TAR_TRAILER),
  ]);
}
