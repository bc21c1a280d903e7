import type { Mistake } from '@aspectgraph/analyzer';
import { formatError, pluralize } from '@aspectgraph/messages';
import { getDataOptions, type SharedFlags, type TableFlags } from '../arguments.ts';
import { inferFormat, formatJsonLine, formatTableRows, type OutputFormat } from '../formats.ts';
import { HINTS } from '../hints.ts';
import { checkData, checkModel, openModel } from '../inputs.ts';
import { checkOutput, writeOutput } from '../outputs.ts';
import { formatEvaluation } from '../scores.ts';
import { log, print, escapeControlCharacters } from '../terminal.ts';

interface EvaluateFlags extends SharedFlags, TableFlags {
  json?: boolean;
  mistakes?: string;
}

const COLUMNS = ['kind', 'text', 'term', 'start', 'end', 'expected', 'predicted'] satisfies (keyof Mistake)[];

/** `absa evaluate` */
export async function runEvaluateCommand(model: string, data: string, flags: EvaluateFlags): Promise<void> {
  checkModel(model);
  checkData(data);
  const format = inferFormat(flags.mistakes);
  if (flags.mistakes !== undefined) checkOutput(flags.mistakes, { model, input: data });

  const analyzer = await openModel(model, flags);
  const { mistakes, ...scores } = await analyzer.evaluate(data, getDataOptions(flags)).catch((cause: Error) => {
    // The label set is the model's, so this command has no --labels.
    throw new Error(formatError(cause, { ...HINTS, ERR_UNKNOWN_LABEL: 'The model knows no other label.' }), { cause });
  });
  if (flags.mistakes !== undefined) {
    await writeOutput(flags.mistakes, formatMistakes(mistakes, format));
    log(`Wrote ${pluralize(mistakes.length, 'mistake')} to ${flags.mistakes}`);
  }
  await print(flags.json ? formatJsonLine(scores) : escapeControlCharacters(formatEvaluation(scores)));
}

function formatMistakes(mistakes: Mistake[], format: OutputFormat): string {
  if (format === 'jsonl') return mistakes.map((mistake) => formatJsonLine(mistake)).join('');
  return formatTableRows([COLUMNS, ...mistakes.map((mistake) => COLUMNS.map((name) => mistake[name]))], {
    format,
    bom: true,
  });
}
