import { type Command, InvalidArgumentError } from 'commander'
import type { Quotas } from '../storage/space.ts'
import type { Location } from '../storage/storage.ts'
import { banner } from './banner.ts'
import { flag } from './flag.ts'
import { withLocationFlags } from './location-flags.ts'
import { type NetworkFlags, withNetworkFlags } from './network-flags.ts'
import { providerOf, type SignInFlags, withSignInFlags } from './sign-in-flags.ts'

const DRAIN_TIMEOUT_MS = 20_000

interface Flags extends NetworkFlags, SignInFlags, Location, Quotas {
  logLevel: string
}

export function addServeCommand(program: Command) {
  withSignInFlags(withLocationFlags(withNetworkFlags(program.command('serve'))))
    .description('run the server and the editor')
    .addOption(
      flag('--log-level <level>', 'how much to log to stderr').choices(['error', 'warn', 'info']).default('warn'),
    )
    .addOption(flag('--scene-quota <size>', 'the most that one scene may keep, such as 2GB').argParser(readSize))
    .addOption(flag('--server-quota <size>', 'the most that all scenes may keep').argParser(readSize))
    .addHelpText('after', '\nThe admin token comes from MANYHANDS_ADMIN_TOKEN, or is made once and kept.')
    .action(serve)
}

function readSize(text: string) {
  const [, number, unit = ''] = /^(\d+(?:\.\d+)?) ?([MGT])B$/i.exec(text.trim()) ?? []
  if (!(Number(number) > 0)) throw new InvalidArgumentError('It must be a size like 500MB, 2GB or 1TB.')
  return Number(number) * 1024 ** (2 + 'MGT'.indexOf(unit.toUpperCase()))
}

async function serve({ allowOrigin, logLevel, ...flags }: Flags) {
  // Loaded late: the other commands start twice as fast without it.
  const { startServer } = await import('../server.ts')
  const server = await startServer({
    ...flags,
    provider: providerOf(flags),
    allowedOrigins: allowOrigin,
    adminToken: process.env.MANYHANDS_ADMIN_TOKEN,
    log: { level: logLevel, write: (line) => process.stderr.write(line) },
  })

  let stopping = false
  const stop = async () => {
    // Ctrl+C under npm arrives twice: from the terminal, and passed on.
    if (stopping) return
    stopping = true
    setTimeout(() => {
      console.error(
        'Stopped with edits unsaved. Their authors were not told that they are saved, and will send them again.',
      )
      process.exit(1)
    }, DRAIN_TIMEOUT_MS)
    await server.close()
    process.exit(0)
  }
  process.on('SIGTERM', stop).on('SIGINT', stop)
  console.log(await banner(server, process.stdout.isTTY))
}
