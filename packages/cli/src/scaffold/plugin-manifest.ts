import { manifest } from '../own-files.ts'

/** Publishing turns this package's `workspace:*` into the versions that its templates were tested with. */
function rangesOf(siblings: string[]): Record<string, string> {
  return Object.fromEntries(
    siblings.map((sibling) => {
      const version = manifest.devDependencies[`@troupe/${sibling}`]!
      return [
        `@troupe/${sibling}`,
        version.startsWith('workspace:') ? '*' : `>=${version} <${parseInt(version) + 1}.0.0`,
      ]
    }),
  )
}

export function pluginManifest(name: string, title: string, type: string): object {
  const peers = type === 'provider' ? ['core', 'openai-compatible', 'provider-kit'] : ['core']
  return {
    name,
    version: '0.1.0',
    description: `The ${title} ${type} for Troupe.`,
    keywords: ['troupe', `troupe-${type}`],
    type: 'module',
    sideEffects: false,
    files: ['dist'],
    exports: { '.': { types: './dist/index.d.ts', default: './dist/index.js' } },
    scripts: {
      build: 'tsc -p tsconfig.build.json',
      prepack: 'npm run build',
      typecheck: 'tsc',
      test: 'node --test "test/*.test.ts"',
    },
    peerDependencies: rangesOf(peers),
    devDependencies: { ...rangesOf(['contract-tests', ...peers]), '@types/node': '^22.19.0', typescript: '^7.1.2' },
    engines: { node: '>=22.19' },
  }
}
