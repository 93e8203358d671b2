#!/usr/bin/env node
import { main } from '@troupe/cli'

const code = await main(process.argv.slice(2))
// The application may have left connections open, which would keep the process alive.
await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))))
process.exit(code)
