// A machine can start with its clock a year out. Dates decide what housekeeping erases, so a jump is not believed at once.

export const DAY_MS = 86_400_000
/** A step of the clock that is longer than this is doubted, and is believed once the clock has kept to it for as long. */
export const DOUBT_MS = 7 * DAY_MS

export interface ClockState {
  /** What the system's clock said last. */
  seenMs: number
  jump?: { fromMs: number; toMs: number }
}

/** Is told that all dates from `sinceMs` on came from a clock that was ahead, and is now back by `byMs`. */
type OnSetBack = (correction: { sinceMs: number; byMs: number }) => void

let state: ClockState = { seenMs: Date.now() }
let onSetBack: OnSetBack = () => {}
let latestDistinctMs = 0

/** Carries on from where the server left off when it last ran. */
export function resumeClock(last: ClockState, listener: OnSetBack) {
  state = last
  onSetBack = listener
}

export function readClock(): ClockState {
  const [{ seenMs, jump }, wallMs] = [state, Date.now()]
  if (Math.abs(wallMs - seenMs) <= DOUBT_MS) {
    state = { seenMs: wallMs, jump: jump && wallMs - jump.toMs < DOUBT_MS ? jump : undefined }
    return state
  }
  // A second jump the same way confirms the first, as on a machine that is switched on once a month.
  const undone = jump && wallMs > seenMs !== jump.toMs > jump.fromMs ? jump : undefined
  const fromMs = undone ? undone.fromMs + (seenMs - undone.toMs) : seenMs
  state = { seenMs: wallMs, jump: Math.abs(wallMs - fromMs) > DOUBT_MS ? { fromMs, toMs: wallMs } : undefined }
  if (undone && wallMs < seenMs) onSetBack({ sinceMs: undone.toMs, byMs: seenMs - Math.max(wallMs, fromMs) })
  return state
}

/** The time by the system's clock, and what it would be without the jump that is in doubt. */
function readings() {
  const { seenMs, jump } = readClock()
  return [seenMs, jump ? seenMs - (jump.toMs - jump.fromMs) : seenMs]
}

/** For dating what is stored. In doubt it is the later time, so that nothing is taken for older than it is. */
export const nowMs = () => Math.max(...readings())

/** For judging what has had its time. In doubt it is the earlier one. */
export const earliestNowMs = () => Math.min(...readings())

export const isoOf = (timeMs: number) => new Date(timeMs).toISOString()
export const isoOrNull = (timeMs: number | null) => (timeMs === null ? null : isoOf(timeMs))

/** A time that does not run backwards from the one before it, unless that one lies far in the future. */
export const notBefore = (previousMs: number, timeMs: number) =>
  previousMs - timeMs < DOUBT_MS ? Math.max(previousMs, timeMs) : timeMs

/** The time, but never the same twice, so that rows made in quick succession keep their order. */
export function distinctNow() {
  const timeMs = nowMs()
  // It runs ahead by a burst of rows at most, and follows a clock that is set back.
  latestDistinctMs = latestDistinctMs - timeMs < 60_000 ? Math.max(latestDistinctMs + 1, timeMs) : timeMs
  return latestDistinctMs
}
