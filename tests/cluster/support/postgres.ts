import { execFile, execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { appendFile, chown, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { randomId } from '@manyhands/protocol'
import { findProgram, freePorts } from '../../support/services.ts'

const DEBIAN = '/usr/lib/postgresql'
const debianFolders = () => (existsSync(DEBIAN) ? readdirSync(DEBIAN).map((each) => join(DEBIAN, each, 'bin')) : [])

/** PostgreSQL will not run as root. */
export function account() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']))
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {}
}

const pathOf = (program) => join(dirname(realpathSync(findProgram('postgres', debianFolders()))), program)
const run = (program, ...args) => promisify(execFile)(pathOf(program), args, { ...account(), cwd: tmpdir() })

export const control = ({ folder }, ...args) => run('pg_ctl', '-D', folder, '-l', join(folder, 'log'), '-w', ...args)

const OPTIONS = ['--username=manyhands', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync']

export const startPostgres = (...settings) => start((folder) => run('initdb', '-D', folder, ...OPTIONS), settings)

/** A copy that follows a server, and only reads. */
export const startStandby = ({ port }) =>
  start((folder) => run('pg_basebackup', '-D', folder, '-R', '--checkpoint=fast', '--no-sync', ...addressOf(port)), [])

const addressOf = (port) => ['--host=127.0.0.1', `--port=${port}`, '--username=manyhands']

async function start(fill, settings) {
  const [folder, [port]] = [await mkdtemp(join(tmpdir(), 'manyhands-postgres-')), await freePorts(1)]
  const { uid, gid } = account()
  if (uid !== undefined) await chown(folder, uid, gid)
  await fill(folder)
  const lines = ["listen_addresses = '127.0.0.1'", `port = ${port}`, "unix_socket_directories = ''", ...settings]
  await appendFile(join(folder, 'postgresql.conf'), `${lines.join('\n')}\n`)
  await control({ folder }, 'start')
  // It runs detached, so it would outlive a run that is interrupted.
  process.once('exit', () => spawnSync(pathOf('pg_ctl'), ['-D', folder, 'stop', '--mode=immediate'], account()))
  return { folder, port }
}

export async function stopPostgres(postgres) {
  await control(postgres, 'stop', '--mode=immediate').catch(() => {})
  await rm(postgres.folder, { recursive: true, force: true })
}

/** Gives the address of a new, empty one. */
export async function createDatabase({ port }, ...options) {
  const name = `test_${randomId().toLowerCase()}`
  await run('createdb', ...addressOf(port), ...options, name)
  return `postgres://manyhands:not-to-be-printed@127.0.0.1:${port}/${name}`
}
