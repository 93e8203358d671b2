import { mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises'
import { isBuiltin } from 'node:module'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { rolldown } from 'rolldown'
import { type Contender, contenders, contendersFolder, repository } from './contenders.ts'
import { command } from './processes.ts'

const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0)

async function pack(name: string, folder: string): Promise<string> {
  const tarball = join(folder, `${name.replace('/', '-')}.tgz`)
  await command(repository, 'pnpm', '--filter', name, 'pack', '--out', tarball)
  return `file:${tarball}`
}

/** The files that npm puts in an empty project for the contender and zod. */
export async function installedMegabytes(contender: Contender): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), 'troupe-bench-'))
  await using _removal = { [Symbol.asyncDispose]: () => rm(folder, { recursive: true }) }
  const { dependencies: versions, overrides } = JSON.parse(
    await readFile(join(contendersFolder, 'package.json'), 'utf8'),
  ) as {
    dependencies: Record<string, string>
    overrides: object
  }
  const dependencies: Record<string, string> = {}
  for (const name of [...contenders[contender].packages, 'zod'])
    dependencies[name] = versions[name] ?? (await pack(name, folder))
  await writeFile(join(folder, 'package.json'), JSON.stringify({ dependencies, overrides }))
  await command(folder, 'npm', 'install', '--ignore-scripts', '--no-audit')

  const entries = await readdir(join(folder, 'node_modules'), { recursive: true, withFileTypes: true })
  const files = entries.filter((entry) => entry.isFile())
  return sum(await Promise.all(files.map(async (file) => (await stat(join(file.parentPath, file.name))).size))) / 1e6
}

/** The contender's text client and a zod schema, minified for workerd. `lazy` counts chunks that load on demand too. */
export async function bundleKilobytes(
  contender: Contender,
  { lazy, without }: { lazy: boolean; without?: RegExp },
): Promise<number> {
  await using bundle = await rolldown({
    input: join(contendersFolder, 'edge-entry.js'),
    platform: 'browser',
    external: (id) => isBuiltin(id) || without?.test(id),
    resolve: {
      alias: { contender: join(contendersFolder, 'text', `${contender}.js`) },
      conditionNames: ['workerd', 'worker', 'browser', 'import', 'default'],
    },
  })
  const { output } = await bundle.generate({ minify: true, codeSplitting: !lazy })
  const chunks = output.filter((file) => file.type === 'chunk')
  const atStart = new Set(chunks.filter((chunk) => chunk.isEntry))
  for (const { imports } of atStart)
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) atStart.add(chunk)
  return gzipSync([...atStart].map((chunk) => chunk.code).join('\n'), { level: 9 }).length / 1000
}

/** Who brings how much of Troupe's bundle, without and with its lazy chunks. Each part is what leaving it out saves. */
export async function bundleParts(): Promise<[part: string, kilobytes: number[]][]> {
  const sizes = (without?: RegExp) =>
    Promise.all([false, true].map((lazy) => bundleKilobytes('troupe', { lazy, without })))
  const less = (these: number[], those: number[]) => these.map((size, at) => size - those[at]!)
  const all = await sizes()
  const withoutZod = await sizes(/^zod$/)
  const own = await sizes(/^(?!@troupe\/|contender$)[@a-z]/)
  return [
    ['zod', less(all, withoutZod)],
    ['Other libraries', less(withoutZod, own)],
    ['Troupe', own],
  ]
}
