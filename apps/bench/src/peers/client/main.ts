// One contender at one workload, as a child process. It takes its job as an argument and prints its samples.
import { allowOnlyMock } from './sockets.ts'
import { type Sample, type Task, type WorkloadName, workloads } from './workloads.ts'

export interface Job extends Task {
  workload: WorkloadName
  warmUps: number
  rounds: number
}

export interface Outcome {
  samples: Sample[]
  peakMegabytes: number
}

const job = JSON.parse(process.argv[2]!) as Job
allowOnlyMock(job.port)

const round = await workloads[job.workload](job)
const samples: Sample[] = []
for (let done = 0; done < job.warmUps + job.rounds; done++) samples.push(await round())

const outcome: Outcome = { samples: samples.slice(job.warmUps), peakMegabytes: process.resourceUsage().maxRSS / 1000 }
process.stdout.write(JSON.stringify(outcome), () => process.exit())
