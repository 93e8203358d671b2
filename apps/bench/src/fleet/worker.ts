import { openShop } from './shop.ts'

const { ai, clerk } = await openShop()
ai.work({ agents: [clerk], concurrency: 10 })
process.send!('ready')
