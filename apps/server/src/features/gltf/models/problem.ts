import { ManyhandsError } from '@manyhands/protocol'

/** Why a file cannot be used, as the rest of a sentence that begins with its name. */
export class FileProblem extends Error {}

/** Makes a `FileProblem` into a `bad-model` error that names the file. */
export function blame(fileName: string, error: unknown): never {
  throw error instanceof FileProblem ? new ManyhandsError('bad-model', `“${fileName}” ${error.message}.`) : error
}

export function reading<T>(fileName: string, read: () => T): T {
  try {
    return read()
  } catch (error) {
    return blame(fileName, error)
  }
}
