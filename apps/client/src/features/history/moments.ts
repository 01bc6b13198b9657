import type { Checkpoint } from '@manyhands/protocol'
import { shortTime } from '../../ui/times.ts'

/** A point in a scene's past. */
export interface Moment {
  /** As the server takes it: a checkpoint's id, or a time. */
  at: string
  /** It reads well after "since". */
  title: string
}

export const nameOfCheckpoint = ({ name }: Checkpoint) => name || 'Automatic checkpoint'

export const momentOfCheckpoint = (checkpoint: Checkpoint): Moment => ({
  at: checkpoint.id,
  title: `“${nameOfCheckpoint(checkpoint)}”, ${shortTime(checkpoint.createdAt)}`,
})

export const titleWithCheckpoint = (verb: string, checkpoint: Checkpoint) =>
  `${verb} ${momentOfCheckpoint(checkpoint).title}`

export const momentBefore = (time: string): Moment => ({
  at: new Date(Date.parse(time) - 1).toISOString(),
  title: `the edit at ${shortTime(time)}`,
})
