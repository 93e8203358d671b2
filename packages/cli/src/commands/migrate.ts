import { Command } from '@commander-js/extra-typings'
import { Exit } from '../exit.ts'
import { configOption, withProject } from '../project.ts'

const howTo = `The config exports no migrate function. Only a SQL store needs one.
With @troupe/store-knex, import its migrate as migrateTables, and add:

  export const migrate = () => migrateTables(db)`

export const migrateCommand = () =>
  new Command('migrate')
    .description("make or update the store's tables, by calling the config's migrate function")
    .addOption(configOption)
    .action(({ config }) =>
      withProject(config, async ({ migrate }) => {
        if (typeof migrate !== 'function') throw new Exit('failed', howTo)
        await migrate()
        console.log('The tables are up to date.')
      }),
    )
