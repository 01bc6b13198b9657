import { setTimeout as pause } from 'node:timers/promises'
import { ManyhandsError } from '@manyhands/protocol'
import { printable } from './remote.ts'

const RETRY_MS = 2_000

const PASSING = ['unreachable', 'unavailable', 'too-fast', 'room-full', 'locked', 'conflict']
const FINAL = ['unauthorized', 'forbidden', 'not-found', 'read-only', 'unsupported-version']

/** Waits out a server that is away, or a colleague who holds a part. A bad file is told of, and left. */
export async function untilDone(attempt: () => Promise<void>) {
  for (let told = ''; ; await pause(RETRY_MS)) {
    try {
      return await attempt()
    } catch (error) {
      const code = error instanceof ManyhandsError ? error.code : ''
      if (FINAL.includes(code) || !(error instanceof Error)) throw error
      const message = printable(error.message)
      if (!PASSING.includes(code)) return console.error(`Note: ${message} Nothing was changed.`)
      if (message !== told) console.error(`Note: ${message} Trying again.`)
      told = message
    }
  }
}
