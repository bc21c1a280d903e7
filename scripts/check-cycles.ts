// Usage: pnpm lint:cycles [PACKAGE_DIRECTORY...]
// Fails if source files, or the directories of one package, import each other. Type-only and dynamic imports count.
import { globSync } from 'node:fs';
import { posix } from 'node:path';
import { alg, Graph } from '@dagrejs/graphlib';
import { cruise, type ICruiseResult } from 'dependency-cruiser';

interface Import {
  from: string;
  to: string;
}

const MAX_EXAMPLES = 4;

/** Returns the relative imports among the source files of `packageDirectories`. */
async function findImports(packageDirectories: string[]): Promise<Import[]> {
  const { output } = await cruise(
    packageDirectories.map((directory) => `${directory}/src`),
    {
      parser: 'tsc',
      tsPreCompilationDeps: true,
      exclude: '\\.test\\.ts$|node_modules|/dist/',
      skipAnalysisNotInRules: true,
    },
  );
  return (output as ICruiseResult).modules.flatMap(({ source, dependencies }) =>
    dependencies.filter(({ module }) => module.startsWith('.')).map(({ resolved }) => ({ from: source, to: resolved })),
  );
}

/** Maps both files to the directories where their paths diverge: `a/b/c/x.ts → a/y.ts` becomes `a/b → a`. */
function toDirectoryImport({ from, to }: Import): Import {
  const [fromSegments, toSegments] = [from, to].map((file) => posix.dirname(file).split('/'));
  let depth = 0;
  while (depth < fromSegments.length && fromSegments[depth] === toSegments[depth]) depth++;
  return { from: fromSegments.slice(0, depth + 1).join('/'), to: toSegments.slice(0, depth + 1).join('/') };
}

/** Returns one report for each strongly connected component of the graph whose edges are `imports.map(toEdge)`. */
function describeCycles(imports: Import[], toEdge: (fileImport: Import) => Import): string[] {
  const graph = new Graph();
  const importsByEdge = Map.groupBy(imports, (fileImport) => Object.values(toEdge(fileImport)).join());
  for (const fileImport of imports) {
    const { from, to } = toEdge(fileImport);
    if (from !== to) graph.setEdge(from, to);
  }
  return alg.findCycles(graph).map((nodes) => {
    const lines = graph
      .edges()
      .filter(({ v, w }) => nodes.includes(v) && nodes.includes(w))
      .map(({ v, w }) => {
        const causes = importsByEdge.get([v, w].join()) ?? [];
        const examples = causes.slice(0, MAX_EXAMPLES).map(({ from, to }) => `\n      ${from} → ${to}`);
        return causes[0].from === v ? `  ${v} → ${w}` : `  ${v}/ → ${w}/, ${causes.length} in all:${examples.join('')}`;
      });
    return ['Import cycle:', ...lines].join('\n');
  });
}

const requested = process.argv.slice(2);
const imports = await findImports(requested.length > 0 ? requested : globSync(['packages/*', 'apps/*', 'packaging']));
// An entry point is a file in src/ that nothing imports. It may import any directory.
const importedFiles = new Set(imports.map(({ to }) => to));
const innerImports = imports.filter(({ from }) => importedFiles.has(from) || !posix.dirname(from).endsWith('/src'));
const reports = [...describeCycles(imports, (edge) => edge), ...describeCycles(innerImports, toDirectoryImport)];
for (const report of reports) console.error(`${report}\n`);
console.log(`Import cycles: ${reports.length}, among ${imports.length} imports.`);
if (reports.length > 0) process.exitCode = 1;
