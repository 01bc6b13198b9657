// What the server and the CLI both report of the files in an export.
import { LIMITS } from '@manyhands/protocol'
import { megabytes, noteOn } from '../models/wording.ts'

export const notesOnLost = (names: string[]) =>
  noteOn('The server has lost the files of these models, so they are left out. Import them again to mend it', names)

/** For the formats that are meant to come back whole, which takes one upload. */
export function notesOnSize(bytes: number): string[] {
  if (bytes <= LIMITS.modelBytes) return []
  return [
    `This export comes to ${megabytes(bytes)} and an upload may have ${megabytes(LIMITS.modelBytes)}, so it cannot be imported back. To keep or move this scene, use “manyhands backup”.`,
  ]
}
