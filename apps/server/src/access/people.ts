import { createHmac, timingSafeEqual } from 'node:crypto'
import { randomId } from '@manyhands/protocol'
import { installationKey } from '../storage/installation.ts'
import type { Database } from '../storage/tables.ts'

/** Given a secret that this server issued, the same person again; given anything else, a new one. */
export type IdentifyPerson = (secret: string | undefined) => { id: string; secret: string }

/** A person's secret is their id, signed. So nothing is stored per person, and a script's visit leaves nothing behind. */
export async function openPeople(db: Database): Promise<IdentifyPerson> {
  const key = await installationKey(db)
  const signed = (id: string) => ({ id, secret: `${id}.${createHmac('sha256', key).update(id).digest('base64url')}` })

  return (secret = '') => {
    const claimed = signed(secret.split('.')[0] ?? '')
    const [given, expected] = [Buffer.from(secret), Buffer.from(claimed.secret)]
    return given.length === expected.length && timingSafeEqual(given, expected) ? claimed : signed(randomId())
  }
}
