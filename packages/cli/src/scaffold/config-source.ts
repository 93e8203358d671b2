import { camelCase } from 'change-case'
import { type ProviderName, providers } from './providers.ts'
import type { KnownStore } from './stores.ts'

/** The module that `init` writes. With several providers, each capability defaults to the first that has it. */
export function configSource(chosen: ProviderName[], { imports, code }: KnownStore): string {
  const defaults = new Map<string, string>()
  for (const name of chosen) {
    for (const capability of providers[name].can) defaults.set(capability, defaults.get(capability) ?? camelCase(name))
  }
  const block = (name: string, entries: string[]) => [`${name}: {`, ...entries.map((entry) => `  ${entry},`), '},']
  const settings = [
    ...block('providers', chosen.map(entryOf)),
    ...(chosen.length > 1
      ? block(
          'defaults',
          [...defaults].map(([capability, name]) => `${capability}: '${name}'`),
        )
      : []),
    ...(code ? [`conversations: ${code.conversations},`] : []),
  ]
  const sections = [
    [
      "import { createAi } from '@troupe/ai'",
      ...chosen.map((name) => `import { ${camelCase(name)} } from '@troupe/${name}'`),
      ...imports,
    ].join('\n'),
    code?.before,
    ['export const ai = createAi({', ...settings.map((line) => `  ${line}`), '})'].join('\n'),
    code && `// The troupe command calls these.\n${code.after}`,
  ]
  return `${sections.filter(Boolean).join('\n\n')}\n`
}

function entryOf(name: ProviderName): string {
  const { modelVariable } = providers[name]
  const options = modelVariable ? `{ models: { text: { default: process.env.${modelVariable} } } }` : ''
  return `${camelCase(name)}: ${camelCase(name)}(${options})`
}
