import type { InTurn } from '../base/job-threads.ts'
import type { DocumentStore } from '../storage/document-store.ts'
import type { Space } from '../storage/space.ts'
import type { Compact } from './documents/snapshot.ts'
import type { JUDGING } from './elsewhere/judge-jobs.ts'
import type { Lease } from './lease.ts'

export const DEFAULT_TUNING = {
  /** How long an empty room stays in memory. */
  idleMs: 30_000,
  /** The log is compacted when it has this many bytes, and as many as its snapshot. */
  compactAtBytes: 512 * 1024,
  /** A document of more bytes is too large to encode on the rooms' thread. */
  largeAtBytes: 1024 * 1024,
  /** An edit of more bytes is too large to merge on that thread. */
  largeEditBytes: 96 * 1024,
  /** So is one that writes or reaches more values. */
  largeValues: 2_000,
  /** Others get a turn once one connection's messages have taken this long in a row. */
  turnMs: 5,
  rebuildAtTombstones: 100_000,
  /** How much a reader may fall behind, beyond the largest message that it has been sent. */
  maxUnreadBytes: 16 * 1024 * 1024,
  /** How much may wait for a disk that is slow or full, before those who write more are turned away. */
  maxUnsavedBytes: 64 * 1024 * 1024,
}
export type Tuning = typeof DEFAULT_TUNING

export type Log = Record<'info' | 'warn' | 'error', (details: object, message: string) => void>

/** Is told what whoever runs the server may want to count. */
export interface Meter {
  refused(of: 'write' | 'grab' | 'socket', code: string, count?: number): void
  saved(delayMs: number): void
  failedToSave(): void
}

/** All that rooms need of the world, but for timers. */
export interface RoomContext {
  store: DocumentStore
  compact: Compact
  /** Without this, large edits too are merged on the rooms' thread. */
  judging?: InTurn<typeof JUDGING>
  space?: Pick<Space, 'checkDisk' | 'whyOverQuota' | 'grew'>
  tuning: Tuning
  log: Log
  meter?: Meter
  /** False for a scene that is deleted, which must not be loaded. */
  isLive?(scene: string): Promise<boolean>
  /** Only in a cluster, where each room has its own. */
  lease?: Lease
}
