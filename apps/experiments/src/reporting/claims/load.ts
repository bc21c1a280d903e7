import { join } from 'node:path';
import { range } from 'd3-array';
import { z } from 'zod';
import type { Row } from '../../config/schemas.ts';
import type { ExperimentConfig } from '../../artifacts/load.ts';
import { readYaml } from '../../common/read-yaml.ts';
import { CONFIG_DIRECTORY } from '../../common/paths.ts';

/** A claim that some rows of a table score higher than others. */
export interface Claim {
  text: string;
  table: Extract<ExperimentConfig, { kind: 'scores' }>;
  /** The claim is that the first row of each pair outperforms the second. */
  pairs: [favored: Row, other: Row][];
}

const rowIdsSchema = z.array(z.string()).min(1);

const entrySchema = z.strictObject({
  claim: z.string().min(1),
  table: z.string(),
  rows: rowIdsSchema,
  against: rowIdsSchema,
});

/** Reads `claims.yaml` in `directory`, and validates it against `configs`. */
export function loadClaims(configs: ExperimentConfig[], directory = CONFIG_DIRECTORY): Claim[] {
  const tables = configs.filter((config) => config.kind === 'scores');
  const claim = entrySchema.transform(({ claim: text, table: id, rows, against }, context): Claim => {
    const reject = (field: string, message: string): never => {
      context.addIssue({ code: 'custom', path: [field], message });
      return z.NEVER;
    };
    const table = tables.find((config) => config.id === id);
    if (!table) return reject('table', `"${id}" is not a table of kind "scores"`);
    const rowIds = table.rows.map((row) => row.id);
    for (const [field, names] of Object.entries({ rows, against })) {
      const unknown = names.find((name) => !rowIds.includes(name));
      if (unknown !== undefined) return reject(field, `${id} trains no row "${unknown}", only ${rowIds.join(', ')}`);
    }
    if (new Set([...rows, ...against]).size < rows.length + against.length) {
      return reject('against', 'a row is named twice');
    }
    if (rows.length > 1 && rows.length !== against.length) {
      return reject('rows', 'name one row, or one for each row that it is against');
    }
    const getRow = (names: string[], index: number): Row => table.rows[rowIds.indexOf(names[index % names.length])];
    return { text, table, pairs: range(against.length).map((index) => [getRow(rows, index), getRow(against, index)]) };
  });
  return readYaml(join(directory, 'claims.yaml'), z.array(claim));
}
