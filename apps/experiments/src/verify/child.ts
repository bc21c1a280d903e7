// The entry point of one check's process. It sends its parent the check's result.
import { getErrorMessage } from '@aspectgraph/messages';
import { parseModelName } from '../runs/models/registry.ts';
import { checkCheckpoint, checkConformance, checkModel, timeStep, type CheckContext } from './checks.ts';

const CHECKS: Record<string, (context: CheckContext) => Promise<string>> = {
  conformance: checkConformance,
  checkpoint: checkCheckpoint,
  step: timeStep,
};

const name = process.argv[2];
const context = JSON.parse(process.argv[3]) as CheckContext;
const result = await (CHECKS[name]?.(context) ?? checkModel(parseModelName(name), context)).then(
  (detail) => ({ ok: true, detail }),
  (error: unknown) => ({ ok: false, detail: getErrorMessage(error) }),
);
process.send?.(result, () => process.exit(0));
