import type { Author, Change, Outcome } from '@manyhands/protocol'
import type { CheckpointRecord, EditRecord } from './history-records.ts'

/** Where scenes' documents are kept: each is a snapshot, and the numbered batches of updates that came after it. */
export interface DocumentStore {
  /** Throws if anything is missing or damaged: part of a scene is never passed off as the whole. */
  load(scene: string): Promise<StoredDocument>
  /** Resolves once the batch would survive a power cut. Repeating a number replaces that batch. */
  append(scene: string, batch: number, updates: readonly Uint8Array[], history: HistoryBatch): Promise<void>
  /** Puts a snapshot in the place of the old one and of every batch up to `through`, all at once or not at all. */
  replace(scene: string, snapshot: Uint8Array, through: number): Promise<void>
  /** The edits that changed any of these entities or resources, newest first. `read` unpacks each one's changes. */
  editsOf(
    scene: string,
    ids: ReadonlySet<string>,
    read: (stored: Uint8Array) => Change[] | Promise<Change[]>,
  ): AsyncIterable<{ author: Author | null; changes: Change[] }>
}

/** A scene remembers this many writers, the most recent. Each page or script that edits it is one. */
export const MAX_RECEIPTS = 10_000

/** How far one writer's steps have been taken. */
export interface Receipt {
  writer: string
  through: number
  /** Those that the writer may not have heard. */
  outcomes: Outcome[]
}

export interface StoredDocument {
  snapshot: Uint8Array
  updates: Uint8Array[]
  lastBatch: number
  receipts: Receipt[]
  lastEdit: number
  lastEditAtMs?: number
  lastCheckpoint?: Pick<CheckpointRecord, 'edit' | 'atMs'>
}

/** It is stored with its updates or not at all, so the history always leads to the document. */
export interface HistoryBatch {
  edits: readonly EditRecord[]
  checkpoints: readonly CheckpointRecord[]
  receipts: readonly Receipt[]
}
