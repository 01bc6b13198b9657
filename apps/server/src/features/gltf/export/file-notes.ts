// What the server and the CLI both report of the files in an export.
import { LIMITS, listOf, ManyhandsError, megabytes, noteOn } from '@manyhands/protocol'

/** An export without a model would pass for the level, and replace a good one. So it must be asked for. */
export function notesOnLost(names: string[], isPartial: boolean | undefined) {
  if (isPartial || names.length === 0) {
    return noteOn(
      'The server has lost the files of these models, so they are left out. Import them again to mend it',
      names,
    )
  }
  throw new ManyhandsError(
    'lost-model',
    `The server has lost the ${names.length > 1 ? 'files' : 'file'} of ${listOf(names)}. Import it again, or export only what is left.`,
  )
}

/** To come back, an export must fit in one upload. */
export function notesOnSize(bytes: number): string[] {
  if (bytes <= LIMITS.modelBytes) return []
  return [
    `This export comes to ${megabytes(bytes)} and an upload may have ${megabytes(LIMITS.modelBytes)}, so it cannot be imported back. To keep or move this scene, use “manyhands backup”.`,
  ]
}

export const notesOnTrimmed = (names: string[]) =>
  noteOn('This link has no history, so these models’ files are without their deleted parts', names)
