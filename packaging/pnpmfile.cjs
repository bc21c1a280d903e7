// pnpm-lock.yaml holds this file's checksum: run `pnpm install` after a change.
exports.hooks = {
  // No registry has our packages, and pnpm would look there for a dependency even when its tarball is being installed
  // too. An optional peer is taken from what the user installs, and from nowhere else.
  beforePacking(manifest) {
    const packed = { ...manifest, dependencies: {}, devDependencies: undefined, scripts: undefined };
    for (const [name, range] of Object.entries(manifest.dependencies ?? {})) {
      if (name.startsWith('@aspectgraph/')) {
        packed.peerDependencies = { ...packed.peerDependencies, [name]: range };
        packed.peerDependenciesMeta = { ...packed.peerDependenciesMeta, [name]: { optional: true } };
      } else {
        packed.dependencies[name] = range;
      }
    }
    return packed;
  },
};
