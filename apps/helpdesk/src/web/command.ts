import { once } from 'node:events'
import { parseArgs } from 'node:util'
import { local } from '@troupe/local'
import type { Helpdesk } from '../helpdesk.ts'
import { chooseProvider } from '../models/choose-provider.ts'
import { chosenModels } from '../models/hosted.ts'
import { setting } from '../setting.ts'
import { openDatabase } from '../shop/database.ts'
import { progressReporter } from '../terminal/progress.ts'
import { Screen } from '../terminal/screen.ts'
import { startWeb } from './start-web.ts'

const usage = `Usage: pnpm web [--only web|worker]

Serves the help desk on PORT (default 3000), and writes its reports.
With DATABASE_URL and REDIS_URL, start any number of processes; --only gives one a single job.`

async function serve(prepare?: (helpdesk: Helpdesk) => void): Promise<void> {
  const { only, help } = parseArgs({
    options: { only: { type: 'string' }, help: { type: 'boolean', short: 'h' } },
  }).values
  if (help) return console.log(usage)
  if (only !== undefined && only !== 'web' && only !== 'worker') throw new Error(usage)
  const redisUrl = setting('REDIS_URL')
  if (only && !redisUrl) throw new Error('--only needs REDIS_URL, through which the processes reach each other.')
  const port = Number(setting('PORT') ?? 3000)
  if (!Number.isInteger(port) || port < 0 || port > 65_535) throw new Error('PORT must be a number from 0 to 65535.')

  const inProcess = local({ models: chosenModels(), onProgress: progressReporter(process.stderr) })
  const provider = await chooseProvider(inProcess, new Screen(process.stdout))
  const db = await openDatabase(provider.name === 'replay' ? ':memory:' : undefined)
  const web = await startWeb({
    db,
    provider,
    embedder: inProcess,
    redisUrl,
    only,
    port,
    host: setting('HELPDESK_HOST'),
  })
  prepare?.(web.helpdesk)
  const stopping = new AbortController()
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, { signal: stopping.signal })))
  console.log(web.url ? `The help desk is at ${web.url}` : 'The worker is waiting for reports to write.')

  await stopped
  // From here on, another signal ends the process at once.
  stopping.abort()
  await web.close()
  await inProcess.close()
  await db.destroy()
}

/** `prepare` is given the help desk before its first request. */
export async function webCommand(prepare?: (helpdesk: Helpdesk) => void): Promise<never> {
  try {
    await serve(prepare)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    console.error(code === 'EADDRINUSE' ? `${message}. Set PORT to another one.` : message)
    process.exitCode = 1
  }
  process.exit()
}
