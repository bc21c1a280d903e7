import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { findDependency, readPackage, resolveExport, type Package } from './packages.ts';
import { parseModule, type ModuleReference, type ParsedModule } from './parse-module.ts';

const WORKSPACE_SCOPE = '@aspectgraph/';
const RELATIVE_SPECIFIER = /^\.\.?\/.*\.js$/;
const PACKAGE_SPECIFIER = /^((?:@[^/]+\/)?[^/]+)(.*)$/;

/** A file of a workspace package, or, without `file`, a third-party library. */
interface Target {
  id: string;
  owner: Package;
  file?: string;
}

interface Module extends Omit<ParsedModule, 'references'> {
  imports: { imported: Target; bindings: ModuleReference['bindings'] }[];
}

/** The built modules of a root package and of the workspace packages that it imports. Each file is parsed once. */
export class ModuleGraph {
  readonly #root: Target;
  readonly #files = new Map<string, Target | undefined>();
  readonly #modules = new Map<string, Module>();
  readonly #dependencies = new Map<string, Package>();

  constructor(rootDirectory: string) {
    this.#root = { id: '', owner: readPackage(rootDirectory) };
  }

  canResolve(specifier: string): boolean {
    return this.#resolve(this.#root, specifier) !== undefined;
  }

  /**
   * Returns the digest of each module that is reachable from `entries`, by IDs such as `@aspectgraph/nn/dist/index.js`.
   * A library has only an ID, such as `zod@4.1.0`. As in a bundler, a barrel file of a package with
   * `"sideEffects": false` contributes only the imported names. Relative specifiers start at the root package.
   */
  collectDigests(entries: string[], excludedSpecifiers: string[] = []): Record<string, string> {
    const excludedIds = new Set(excludedSpecifiers.map((specifier) => this.#resolve(this.#root, specifier)?.id));
    const digestsById = new Map<string, string>();

    const visit = (target: Target, importedNames?: string[]): void => {
      const { id, owner } = target;
      if (digestsById.has(id) || excludedIds.has(id)) return;
      const { digest = '', imports = [], isBarrel } = this.#getModule(target) ?? {};
      if (importedNames && isBarrel && owner.sideEffects === false) {
        for (const { imported, bindings = [] } of imports) {
          for (const [name, exportedName] of bindings.filter(([name]) => importedNames.includes(name))) {
            digestsById.set(`${id}#${name}`, `${imported.id}#${exportedName}`);
            visit(imported, [exportedName]);
          }
        }
      } else {
        digestsById.set(id, digest);
        for (const { imported, bindings } of imports)
          visit(
            imported,
            bindings?.map(([, name]) => name),
          );
      }
    };

    for (const entry of entries) {
      const target = this.#resolve(this.#root, entry);
      if (!target) throw new Error(`Cannot resolve ${entry} from ${this.#root.owner.directory}.`);
      visit(target);
    }
    return Object.fromEntries(digestsById);
  }

  /** Returns `undefined` unless `specifier` names an existing file or a declared dependency. */
  #resolve({ owner, file: importerFile = '.' }: Target, specifier: string): Target | undefined {
    if (RELATIVE_SPECIFIER.test(specifier)) {
      return this.#findFile(owner, posix.join(posix.dirname(importerFile), specifier));
    }
    const [, name = '', subpath] = PACKAGE_SPECIFIER.exec(specifier) ?? [];
    const isWorkspace = name.startsWith(WORKSPACE_SCOPE);
    // In a tarball, the workspace packages are peer dependencies.
    const isWorkspacePeer = isWorkspace && Object.hasOwn(owner.peerDependencies ?? {}, name);
    if (!isWorkspacePeer && !Object.hasOwn(owner.dependencies ?? {}, name)) return undefined;
    const dependency = this.#dependencies.getOrInsertComputed(`${owner.directory} ${name}`, () =>
      findDependency(owner, name),
    );
    if (!isWorkspace) return { id: `${name}@${dependency.version}`, owner: dependency };
    const file = resolveExport(dependency, `.${subpath}`);
    return file === undefined ? undefined : this.#findFile(dependency, posix.normalize(file));
  }

  #findFile(owner: Package, file: string): Target | undefined {
    const id = `${owner.name}/${file}`;
    return this.#files.getOrInsertComputed(id, () =>
      existsSync(join(owner.directory, file)) ? { id, owner, file } : undefined,
    );
  }

  /** Reads and parses the file of `target`, and resolves its references. A library has no module. */
  #getModule(target: Target): Module | undefined {
    const { id, owner, file } = target;
    if (file === undefined) return undefined;
    return this.#modules.getOrInsertComputed(id, () => {
      const { references, ...module } = parseModule(readFileSync(join(owner.directory, file), 'utf8'));
      const imports = references.flatMap(({ specifier, bindings }) => {
        const imported = this.#resolve(target, specifier);
        return imported ? [{ imported, bindings }] : [];
      });
      return { ...module, imports };
    });
  }
}
