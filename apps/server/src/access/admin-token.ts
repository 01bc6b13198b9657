import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { StartupError } from '../startup-error.ts'
import { writeDurably } from '../storage/durable-file.ts'
import { newToken } from './tokens.ts'

export interface AdminToken {
  token: string
  /** Only for a token that has just been made. Called once the server is up, so that a failed start does not use up its one showing. */
  save?: () => Promise<void>
}

export async function findAdminToken(dataPath: string, given: string | undefined): Promise<AdminToken> {
  const file = join(dataPath, 'admin-token')
  const token = given?.trim() || (await readFile(file, 'utf8').catch(missingAsEmpty)).trim()
  if (token && !/^[ -~]+$/.test(token))
    throw new StartupError('The admin token may only hold printable ASCII characters.')
  if (token) return { token }
  const made = newToken()
  return { token: made, save: () => writeDurably(file, `${made}\n`) }
}

function missingAsEmpty(error: NodeJS.ErrnoException) {
  if (error.code === 'ENOENT') return ''
  throw new StartupError(`Cannot read the admin token: ${error.message}.`)
}
