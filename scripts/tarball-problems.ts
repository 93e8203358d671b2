import { readFile } from 'node:fs/promises'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { x } from 'tinyexec'

/** A caret admits only one minor of a 0.x sibling. Changesets takes `>=0.0.0` for no bound, and drops the other. */
const siblingRange = /^>=(?!0\.0\.0 )\d+\.\d+\.\d+(-0)? <[1-9]\d*\.0\.0$/

/** What would trouble someone who installs this tarball: by our own rules, publint and attw. */
export async function tarballProblems(tarball: string): Promise<string[]> {
  const [bytes, listing, types] = await Promise.all([
    readFile(tarball),
    x('tar', ['-tzf', tarball], { throwOnError: true }),
    x('attw', [tarball, '--profile', 'esm-only', '--format', 'ascii', '--no-definitely-typed']),
  ])
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(bytes).buffer } })
  const files = listing.stdout.split(/\r?\n/)
  // publint passes over the source condition, which only those who ask for it will meet.
  const sources = JSON.stringify(pkg).match(/(?<="@troupe\/source":"\.\/)[^"]+/g) ?? []
  const missing = ['README.md', 'LICENSE', ...sources].filter((name) => !files.includes(`package/${name}`))
  const peers: Record<string, string> = pkg.peerDependencies ?? {}

  return [
    ...missing.map((name) => `It has no ${name}.`),
    ...Object.entries(peers)
      .filter(([name, range]) => name.startsWith('@troupe/') && !siblingRange.test(range))
      .map(
        ([name, range]) =>
          `Its range for ${name} is ${range}. Write it like workspace:>=0.1.0 <1.0.0, from 0.0.0-0 if unreleased.`,
      ),
    ...messages.map((message) => `publint: ${formatMessage(message, pkg, { color: false })}`),
    ...(files.some((name) => name.endsWith('.d.ts')) ? [] : ['It has no types.']),
    ...(types.exitCode === 0 ? [] : [`attw: ${types.stdout}${types.stderr}`]),
  ]
}
