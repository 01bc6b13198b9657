import type { DocumentStore } from '../documents/document-store.ts'
import type { ReadBack } from '../documents/snapshot.ts'

export const DEFAULT_TUNING = {
  /** How long an empty room stays in memory. */
  idleMs: 30_000,
  /** The log is compacted when it has this many bytes, and as many as its snapshot. */
  compactAtBytes: 512 * 1024,
  rebuildAtTombstones: 100_000,
  /** How much a reader may fall behind, beyond the largest message that it has been sent. */
  maxUnreadBytes: 16 * 1024 * 1024,
  /** How much may wait for a disk that is slow or full, before those who write more are turned away. */
  maxUnsavedBytes: 64 * 1024 * 1024,
}
export type Tuning = typeof DEFAULT_TUNING

type LogLine = (details: object, message: string) => void

/** All that rooms need of the world, but for timers. */
export interface RoomContext {
  store: DocumentStore
  readBack: ReadBack
  tuning: Tuning
  log: Record<'info' | 'warn' | 'error', LogLine>
}
