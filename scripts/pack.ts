import { join } from 'node:path'
import { x } from 'tinyexec'

const root = join(import.meta.dirname, '..')

async function run(command: string, args: string[]): Promise<void> {
  const { exitCode, stdout, stderr } = await x(command, args, { nodeOptions: { cwd: root } })
  if (exitCode !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${stdout}${stderr}`)
}

/** Builds the named packages and the siblings that they need, and writes a tarball of each into `folder`. */
export async function pack(names: string[], folder: string): Promise<void> {
  await run('turbo', ['run', 'build', '--output-logs=errors-only', ...names.map((name) => `--filter=@troupe/${name}`)])
  const withPeers = names.map((name) => `--filter-prod=@troupe/${name}...`)
  await run('pnpm', [...withPeers, 'pack', '--ignore-scripts', '--out', join(folder, '%s.tgz')])
}
