import { type Command, InvalidArgumentError } from 'commander'
import { banner } from './banner.ts'
import { flag } from './flag.ts'

const DRAIN_TIMEOUT_MS = 20_000

interface Flags {
  host: string
  port: number
  data: string
  allowOrigin?: string[]
  logLevel: string
}

export function addServeCommand(program: Command) {
  program
    .command('serve')
    .description('run the server and the editor')
    .addOption(
      flag('--host <address>', 'where to listen; 0.0.0.0 lets other computers in')
        .default('127.0.0.1')
        .argParser(notBlank),
    )
    .addOption(flag('--port <number>', 'the port; 0 picks a free one').default(4747).argParser(parsePort))
    .addOption(flag('--data <folder>', 'where scenes and models are kept').default('./data').argParser(notBlank))
    .addOption(
      flag('--allow-origin <origins>', 'other sites whose pages may connect, comma-separated').argParser(parseOrigins),
    )
    .addOption(
      flag('--log-level <level>', 'how much to log to stderr').choices(['error', 'warn', 'info']).default('warn'),
    )
    .addHelpText(
      'after',
      '\nThe admin token comes from MANYHANDS_ADMIN_TOKEN, or is made once and kept in the data folder.',
    )
    .action(serve)
}

async function serve({ host, port, data, allowOrigin, logLevel }: Flags) {
  // Loaded late: the other commands start twice as fast without it.
  const { startServer } = await import('../server.ts')
  const server = await startServer({
    host,
    port,
    data,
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
  console.log(banner(server, process.stdout.isTTY))
}

/** An empty host would mean every address. */
function notBlank(text: string) {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.')
  return text
}

function parsePort(text: string) {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65535)
    throw new InvalidArgumentError('It must be a number up to 65535.')
  return Number(text)
}

function parseOrigins(text: string, earlier: string[] = []) {
  const origins = text.split(',').map((each) => each.trim())
  if (origins.every((each) => /^https?:/i.test(each) && URL.canParse(each))) {
    return [...earlier, ...origins.map((each) => new URL(each).origin)]
  }
  throw new InvalidArgumentError('Each must be like https://tools.example.com.')
}
