import type { Checkpoint } from '@manyhands/protocol'

/** A point in a scene's past. */
export interface Moment {
  /** As the server takes it: a checkpoint's id, or a time. */
  at: string
  /** It reads well after "since". */
  title: string
}

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' })
const DAY_AND_CLOCK = new Intl.DateTimeFormat(undefined, {
  month: 'short',
  day: 'numeric',
  hour: 'numeric',
  minute: '2-digit',
})
const IN_FULL = new Intl.DateTimeFormat(undefined, { dateStyle: 'long', timeStyle: 'medium' })

/** Never "5 minutes ago", which would need a timer to stay true. */
export function shortTime(time: string) {
  const date = new Date(time)
  return (date.toDateString() === new Date().toDateString() ? CLOCK : DAY_AND_CLOCK).format(date)
}

export const fullTime = (time: string) => IN_FULL.format(new Date(time))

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
