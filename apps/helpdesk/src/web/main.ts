import { webCommand } from './command.ts'

await webCommand()
