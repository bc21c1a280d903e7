import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { formatIssues } from '@aspectgraph/command-line/settings';
import { getErrorMessage } from '@aspectgraph/messages';
import type { ModelSpec } from '@aspectgraph/models';
import { z } from 'zod';
import { scalar } from '../../common/setting-values.ts';
import { MODELS, registerUserModel, type ModelName } from '../models/registry.ts';
import { runConfigSchema } from '../training/run-config.ts';
import { scanSources } from './scan-sources.ts';

const RESERVED_SETTINGS = ['encoder', 'vectors', 'trees', ...Object.keys(runConfigSchema.shape)];

const method = z.custom((value) => typeof value === 'function', 'expected a function');

const modelSpecSchema = z.object({
  // The name is part of each record's file name.
  name: z.string().regex(/^[a-z0-9][\w.-]{0,63}$/i, 'expected at most 64 letters, digits, ".", "_" and "-"'),
  title: z.string().min(1).optional(),
  settingsSchema: z
    .custom<z.ZodObject>((value) => value instanceof z.ZodObject, 'expected a z.object(…)')
    .superRefine(({ shape }, context) => {
      for (const [name, field] of Object.entries(shape)) {
        const addIssue = (message: string): void => context.addIssue({ code: 'custom', path: [name], message });
        const { success, data } = z.safeParse(field, undefined);
        if (RESERVED_SETTINGS.includes(name)) addIssue('every model has this setting, from the preset and --set');
        else if (!success || !scalar.optional().safeParse(data).success) {
          addIssue('expected a default that is a string, a number or a boolean');
        }
      }
    }),
  requires: method,
  createModel: method,
  createExamples: method,
});

export function isModelFile(reference: string): boolean {
  return /\.[cm]?[jt]s$/.test(reference);
}

/** Returns the name of the model that `reference` identifies. A module is executed, and its `ModelSpec` registered. */
export async function resolveModel(reference: string): Promise<ModelName> {
  if (Object.hasOwn(MODELS, reference)) return reference;
  if (!isModelFile(reference)) {
    throw new Error(
      `There is no model "${reference}". Expected ${Object.keys(MODELS).join(', ')}, or a .ts or .js file that exports a ModelSpec.`,
    );
  }
  if (!existsSync(reference)) throw new Error(`There is no file ${reference}.`);
  try {
    const file = realpathSync(reference);
    const { sourceDigest, providedSpecifiers } = scanSources(file);
    const spec = findModelSpec(await importModule(file, providedSpecifiers));
    registerUserModel({ spec, file, sourceDigest, providedSpecifiers: providedSpecifiers.map(toScopedSpecifier) });
    return spec.name;
  } catch (cause) {
    throw new Error(`${reference}: ${getErrorMessage(cause)}`, { cause });
  }
}

function toScopedSpecifier(specifier: string): string {
  return specifier.replace(/^aspectgraph\//, '@aspectgraph/');
}

/** Executes `file` with this app's copies of the provided libraries, so that it needs no `node_modules` of its own. */
async function importModule(file: string, providedSpecifiers: string[]): Promise<Record<string, unknown>> {
  const virtualModules: Record<string, unknown> = {};
  for (const specifier of providedSpecifiers) {
    // A specifier that this app cannot import is resolved from `file`, which reports the error if there is one.
    const namespace: object | undefined = await import(toScopedSpecifier(specifier)).catch(() => undefined);
    if (namespace) virtualModules[specifier] = { __esModule: true, ...namespace };
  }
  const { createJiti } = await import('jiti');
  const jiti = createJiti(file, { fsCache: false, moduleCache: false, interopDefault: false, virtualModules });
  // Without `forceTranspile`, Node would load a JavaScript module itself, and ignore `virtualModules`.
  const options = { filename: file, async: true, forceTranspile: true };
  return (await jiti.evalModule(readFileSync(file, 'utf8'), options)) as Record<string, unknown>;
}

/** Returns the default export if it is a spec, and otherwise the only export that is one. */
function findModelSpec(exported: Record<string, unknown>): ModelSpec {
  const isCandidate = (value: unknown): boolean =>
    typeof value === 'object' && value !== null && ('createModel' in value || 'settingsSchema' in value);
  const candidates = new Set(
    isCandidate(exported.default) ? [exported.default] : [exported, ...Object.values(exported)].filter(isCandidate),
  );
  if (candidates.size === 0) throw new Error('the module exports no ModelSpec.');
  if (candidates.size > 1) throw new Error('the module exports several ModelSpecs. Make one its default export.');
  const [spec] = candidates;
  const { error } = modelSpecSchema.safeParse(spec);
  if (error) throw new Error(formatIssues(error));
  return spec as ModelSpec;
}
