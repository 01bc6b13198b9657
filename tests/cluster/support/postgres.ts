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
function account() {
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']))
  return process.getuid() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : {}
}

const pathOf = (program) => join(dirname(realpathSync(findProgram('postgres', debianFolders()))), program)
const run = (program, ...args) => promisify(execFile)(pathOf(program), args, { ...account(), cwd: tmpdir() })

export const control = ({ folder }, ...args) => run('pg_ctl', '-D', folder, '-l', join(folder, 'log'), '-w', ...args)

export async function startPostgres() {
  const [folder, [port]] = [await mkdtemp(join(tmpdir(), 'manyhands-postgres-')), await freePorts(1)]
  const { uid, gid } = account()
  if (uid !== undefined) await chown(folder, uid, gid)
  await run(
    'initdb',
    '-D',
    folder,
    '--username=manyhands',
    '--auth=trust',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  )
  const settings = `listen_addresses = '127.0.0.1'\nport = ${port}\nunix_socket_directories = ''\n`
  await appendFile(join(folder, 'postgresql.conf'), settings)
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
export async function createDatabase({ port }) {
  const name = `test_${randomId().toLowerCase()}`
  await run('createdb', '--host=127.0.0.1', `--port=${port}`, '--username=manyhands', name)
  return `postgres://manyhands:not-to-be-printed@127.0.0.1:${port}/${name}`
}
