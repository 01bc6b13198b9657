import { ManyhandsError } from '@manyhands/protocol'
import { forgetToken } from './keyring.ts'

export type Attempt<T> = { ok: true; value: T } | { ok: false; error: ManyhandsError | undefined }

/** Opens something with the first token that works. With no token to try, it fails without an error. */
export async function tryTokens<T>(tokens: string[], open: (token: string) => Promise<T>): Promise<Attempt<T>> {
  let error: ManyhandsError | undefined
  for (const token of tokens) {
    try {
      return { ok: true, value: await open(token) }
    } catch (cause) {
      error = cause instanceof ManyhandsError ? cause : new ManyhandsError('internal', String(cause), { cause })
      if (error.code === 'unauthorized') forgetToken(token)
    }
  }
  return { ok: false, error }
}
