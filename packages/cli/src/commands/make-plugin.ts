import { select } from '@clack/prompts'
import { Command, InvalidArgumentError } from '@commander-js/extra-typings'
import { askFor } from '../ask.ts'
import { Exit } from '../exit.ts'
import { namesOf, oneOf } from '../names.ts'
import { askName } from '../scaffold/ask-name.ts'
import { pluginManifest } from '../scaffold/plugin-manifest.ts'
import { quoted, renderFolder } from '../scaffold/templates.ts'
import { forceOption, writeFiles } from '../scaffold/write-files.ts'

const types = ['provider', 'store', 'broadcaster'] as const

function httpUrl(typed: string): string {
  if (/^https?:$/.test(URL.parse(typed)?.protocol ?? '')) return typed
  throw new InvalidArgumentError('It must begin with http:// or https://.')
}

export const makePluginCommand = () =>
  new Command('make:plugin')
    .description('write a package for a provider, store or broadcaster, with its contract suite')
    .argument('[name...]', 'such as Acme, or a package name such as @acme/troupe-acme')
    .option('-t, --type <type>', types.join(', '), oneOf(types))
    .option('-d, --dir <folder>', 'where to write it (default: troupe-<name>)')
    .option('--url <url>', "a provider's base URL", httpUrl)
    .option('--model <id>', "a provider's default model")
    .addOption(forceOption)
    .action(async (words, options) => {
      const typed = (await askName(words, 'plugin', 'Acme')).trim()
      const type = options.type ?? (await askForType())
      if (type !== 'provider' && (options.url ?? options.model)) {
        throw new Exit('usage', '--url and --model are for a provider.')
      }
      const isScoped = /^@[a-z\d][a-z\d_.-]*\/[a-z\d][a-z\d_.-]*$/.test(typed)
      const bare = (isScoped ? typed.split('/')[1]! : typed).replace(/^troupe[-_ ]/i, '')
      const names = namesOf(bare.replace(new RegExp(`(?<=[^-_ ])[-_ ]?${type}$`, 'i'), ''), type)
      const folderName = `troupe-${names.kebab}${type === 'provider' ? '' : `-${type}`}`
      const folder = options.dir ?? folderName
      const packageName = isScoped ? typed : folderName
      const values = {
        ...names,
        packageName,
        camel: names.pascal[0]!.toLowerCase() + names.pascal.slice(1),
        url: quoted(options.url ?? `https://api.${names.kebab}.example/v1`),
        model: quoted(options.model ?? `${names.kebab}-1`),
        manifest: JSON.stringify(pluginManifest(packageName, names.title, type), null, 2),
      }
      await writeFiles(
        { ...renderFolder('plugin', folder, values), ...renderFolder(type, folder, values) },
        options.force,
      )

      const recording = [
        "Copy .env.example to .env, and give it the server's URL and key.",
        'TROUPE_RECORD=1 npm test   # once, to record',
      ]
      console.log(
        [`\nNext, in ${folder}:`, 'npm install', ...(type === 'provider' ? recording : []), 'npm test'].join('\n  '),
      )
    })

const askForType = () =>
  askFor(`Say what the plugin is, with --type ${types.join('|')}.`, () =>
    select({
      message: 'What is it?',
      options: [
        { value: 'provider', label: 'A provider', hint: "a vendor's models" },
        { value: 'store', label: 'A store', hint: 'keeps conversations' },
        { value: 'broadcaster', label: 'A broadcaster', hint: 'sends events to channels' },
      ],
    }),
  )
