import { contenders, contendersFolder, repository } from './contenders.ts'
import { command } from './processes.ts'

/** Installs the peers from their lock file, and builds the packages of Troupe that are measured. */
export async function prepare(): Promise<void> {
  await command(contendersFolder, 'npm', 'ci', '--no-audit')
  const filters = [...contenders.troupe.packages, '@troupe/openai'].map((name) => `--filter=${name}`)
  await command(repository, 'pnpm', ...filters, 'run', 'build')
}
