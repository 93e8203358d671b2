import { execFile, fork } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { promisify } from 'node:util'
import type { Job, Outcome } from './client/main.ts'

const timeout = 600_000

export async function command(cwd: string, program: string, ...parameters: string[]): Promise<string> {
  return (await promisify(execFile)(program, parameters, { cwd, timeout })).stdout
}

export async function startMock(): Promise<{ port: number } & Disposable> {
  const child = fork(join(import.meta.dirname, 'mock/main.ts'), { execArgv: [] })
  const [port] = (await once(child, 'message')) as [number]
  return { port, [Symbol.dispose]: () => void child.kill() }
}

/** In a fresh process with an empty environment: no key, no proxy, and no condition that leads to Troupe's source. */
export async function runJob(job: Job): Promise<Outcome> {
  const parameters = ['--expose-gc', join(import.meta.dirname, 'client/main.ts'), JSON.stringify(job)]
  const { stdout } = await promisify(execFile)(process.execPath, parameters, { env: {}, timeout })
  return JSON.parse(stdout) as Outcome
}
