import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { StartupError } from '../base/startup-error.ts'
import { writeDurably } from '../storage/durable-file.ts'
import { isLive } from '../storage/node-table.ts'
import { noteRevoked } from '../storage/revocations.ts'
import type { Place, Storage } from '../storage/storage.ts'
import type { Database } from '../storage/tables.ts'
import { hashToken, newToken } from './tokens.ts'

export const ADMIN_SETTING = 'admin-token-hash'
/** There while the server that started last took its token from the variable. */
export const GIVEN_SETTING = 'admin-token-given'

interface Known {
  hash: string
  /** A database keeps only the hash. */
  token?: string
}

interface Safe {
  file?: string
  read(): Promise<Known | undefined>
  write(token: string): Promise<void>
}

/** The token that may do everything: the one that is given, or else one that is made once and kept. */
export class AdminToken {
  readonly isNew: boolean
  readonly #safe: Safe | undefined
  #known: Known

  private constructor(found: Known | undefined, safe?: Safe) {
    this.isNew = found === undefined
    this.#known = found ?? known(newToken())
    this.#safe = safe
  }

  static async find(storage: Storage, given: string | undefined) {
    if (given?.trim()) return new AdminToken(known(given.trim()))
    const safe = safeOf(storage)
    return new AdminToken(await safe.read(), safe)
  }

  get hash() {
    return this.#known.hash
  }

  get value() {
    return this.#known.token
  }

  /** Where it can be read, unless it is given or only its hash is kept. */
  get file() {
    return this.#safe?.file
  }

  get isGiven() {
    return this.#safe === undefined
  }

  /** Called once the server is up, so that a failed start does not use up a new token's one showing. */
  async keep(db: Database) {
    await noteIfGiven(db, this.isGiven)
    if (this.isNew && this.value) await this.#safe?.write(this.value)
  }

  /** Takes up a token that `manyhands token` has made. */
  async refresh() {
    const latest = await this.#safe?.read()
    if (latest && latest.hash !== this.hash) this.#known = latest
  }
}

export async function replaceAdminToken(place: Place) {
  if ((await wasGiven(place.db)) || (place.shared && (await isGivenToANode(place.db)))) {
    throw new StartupError(
      'The server takes its token from MANYHANDS_ADMIN_TOKEN, so nothing was replaced. Change or unset it there, and restart the server.',
    )
  }
  const [token, safe] = [newToken(), safeOf(place)]
  const former = await safe.read().catch(() => undefined)
  await safe.write(token)
  // So that browsers which hold the former one can be told to forget it.
  if (former) await noteRevoked(place.db, [former.hash])
  return token
}

const wasGiven = async (db: Database) =>
  (await db.selectFrom('settings').select('name').where('name', '=', GIVEN_SETTING).execute()).length > 0

const isGivenToANode = (db: Database) =>
  db.selectFrom('nodes').select('id').where(isLive).where('admin_token_from', '=', 'variable').executeTakeFirst()

async function noteIfGiven(db: Database, isGiven: boolean) {
  if (isGiven === (await wasGiven(db))) return
  if (isGiven) await db.insertInto('settings').values({ name: GIVEN_SETTING, value: 'yes' }).execute()
  else await db.deleteFrom('settings').where('name', '=', GIVEN_SETTING).execute()
}

function known(token: string): Known {
  if (!/^[ -~]+$/.test(token)) throw new StartupError('The admin token may only hold printable ASCII characters.')
  return { token, hash: hashToken(token) }
}

const safeOf = ({ shared, db, where }: Place) => (shared ? inDatabase(db) : inFile(join(where, 'admin-token')))

const inFile = (file: string): Safe => ({
  file,
  async read() {
    const token = (await readFile(file, 'utf8').catch(missingAsEmpty)).trim()
    return token ? known(token) : undefined
  },
  write: (token) => writeDurably(file, `${token}\n`),
})

const inDatabase = (db: Database): Safe => ({
  read: () => db.selectFrom('settings').select('value as hash').where('name', '=', ADMIN_SETTING).executeTakeFirst(),
  async write(token) {
    const value = hashToken(token)
    await db
      .insertInto('settings')
      .values({ name: ADMIN_SETTING, value })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
      .execute()
  },
})

function missingAsEmpty(error: NodeJS.ErrnoException) {
  if (error.code === 'ENOENT') return ''
  throw new StartupError(`Cannot read the admin token: ${error.message}.`)
}
