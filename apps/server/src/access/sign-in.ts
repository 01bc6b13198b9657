// The server's output may end in a log, so it never holds the admin token. It holds a code that is exchanged for the
// token once. Any node must be able to do that, so the token waits in the database, encrypted with the code.
import { createCipheriv, createDecipheriv, createHash, randomBytes } from 'node:crypto'
import { ManyhandsError } from '@manyhands/protocol'
import type { Database } from '../storage/tables.ts'
import { hashToken } from './tokens.ts'

export const SIGN_IN_SETTING = 'sign-in'
export const SIGN_IN_MINUTES = 60

/** Each key encrypts one message, so the counter may start at zero. */
const cipherOf = (code: string) =>
  ['aes-256-ctr', createHash('sha256').update(`key ${code}`).digest(), Buffer.alloc(16)] as const

/** Gives a new code, which ends any earlier one. */
export async function offerSignIn(db: Database, adminToken: string) {
  const code = randomBytes(24).toString('base64url')
  const sealed = createCipheriv(...cipherOf(code))
    .update(adminToken, 'utf8')
    .toString('base64url')
  const value = [hashToken(code), Date.now() + SIGN_IN_MINUTES * 60_000, sealed].join(' ')
  await db
    .insertInto('settings')
    .values({ name: SIGN_IN_SETTING, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute()
  return code
}

/** Gives the admin token, and uses up the code. */
export async function signIn(db: Database, code: string) {
  const row = await db
    .deleteFrom('settings')
    .where('name', '=', SIGN_IN_SETTING)
    .where('value', 'like', `${hashToken(code)} %`)
    .returning('value')
    .executeTakeFirst()
  const [, expiresAtMs, sealed] = row?.value.split(' ') ?? []
  if (!sealed || Number(expiresAtMs) <= Date.now()) {
    throw new ManyhandsError('unauthorized', 'This sign-in link has been used, or has expired.')
  }
  return createDecipheriv(...cipherOf(code))
    .update(sealed, 'base64url')
    .toString()
}
