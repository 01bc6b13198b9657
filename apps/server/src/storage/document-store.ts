import type { CheckpointRecord, EditRecord } from './history-records.ts'

/** Where scenes' documents are kept: each is a snapshot, and the numbered batches of updates that came after it. */
export interface DocumentStore {
  /** Throws if anything is missing or damaged: part of a scene is never passed off as the whole. */
  load(scene: string): Promise<StoredDocument>
  /** Resolves once the batch would survive a power cut. Repeating a number replaces that batch. */
  append(scene: string, batch: number, updates: readonly Uint8Array[], history: HistoryBatch): Promise<void>
  /** Puts a snapshot in the place of the old one and of every batch up to `through`, all at once or not at all. */
  replace(scene: string, snapshot: Uint8Array, through: number): Promise<void>
}

export interface StoredDocument {
  snapshot: Uint8Array
  updates: Uint8Array[]
  lastBatch: number
  lastEdit: number
  lastEditAtMs?: number
  lastCheckpoint?: Pick<CheckpointRecord, 'edit' | 'atMs'>
}

/** It is stored with its updates or not at all, so the history always leads to the document. */
export interface HistoryBatch {
  edits: readonly EditRecord[]
  checkpoints: readonly CheckpointRecord[]
}
