import { basename } from 'node:path';
import { writeFileAtomically } from '@aspectgraph/files';
import { renderPng, renderSvg } from './chart.ts';
import { renderCsv } from './csv.ts';
import { renderLatex } from './latex.ts';
import { renderMarkdown } from './markdown.ts';
import type { Output } from './output.ts';

/** Writes `output` to `<stem>.<extension>` in each applicable format, and returns the extensions. */
export async function writeOutput(stem: string, output: Output, { asTable = !output.chart } = {}): Promise<string[]> {
  const svg = output.chart && (await renderSvg(output.chart));
  const files = {
    md: renderMarkdown(output),
    ...(asTable && { tex: renderLatex(output, basename(stem)) }),
    ...(svg && { svg, png: await renderPng(svg) }),
    csv: renderCsv(output),
  };
  for (const [extension, content] of Object.entries(files)) await writeFileAtomically(`${stem}.${extension}`, content);
  return Object.keys(files);
}
