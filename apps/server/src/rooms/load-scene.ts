import * as Y from 'yjs'
import { isHeavy, openDocument, rebuildDocument } from '../documents/epochs.ts'
import type { RoomContext } from './settings.ts'

/** A scene that is heavy with tombstones is rebuilt on the way, while nobody is in it. */
export async function loadScene(scene: string, { store, fold, tuning, log }: RoomContext) {
  const stored = await store.load(scene)
  const doc = openDocument([stored.snapshot, ...stored.updates])
  if (!isHeavy(doc, tuning.rebuildAtTombstones)) return { doc, stored }

  try {
    const rebuilt = rebuildDocument(doc)
    const snapshot = await fold([Y.encodeStateAsUpdate(rebuilt)], 'rebuild')
    await store.replace(scene, snapshot, stored.lastBatch)
    log.info({ scene }, 'Rebuilt a scene under a new epoch')
    return { doc: rebuilt, stored: { ...stored, snapshot, updates: [] } }
  } catch (err) {
    log.error({ err, scene }, 'Cannot rebuild a scene')
    // A write that reports failure may still have landed, so only the store can say which epoch stands.
    const standing = await store.load(scene)
    return { doc: openDocument([standing.snapshot, ...standing.updates]), stored: standing }
  }
}
