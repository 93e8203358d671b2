import { terminalCommand } from './command.ts'

await terminalCommand()
