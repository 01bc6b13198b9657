import { slotKey } from '@manyhands/protocol'
import { inSlices } from '../base/slices.ts'
import { isHeavy, openScene } from './documents/epochs.ts'
import type { RoomContext } from './settings.ts'

/** A scene that is heavy with tombstones is rebuilt on the way, while nobody is in it. */
export async function loadScene(id: string, { store, compact, tuning, log }: RoomContext) {
  async function load() {
    const stored = await store.load(id)
    return { stored, scene: await openScene([stored.snapshot, ...stored.updates]) }
  }

  const { scene, stored } = await load()
  const invalid = scene.invalidSlots().map(slotKey)
  if (invalid.length > 0) {
    log.error(
      { scene: id, count: invalid.length, values: invalid.slice(0, 100) },
      'Stored values fail their schema. They are kept, and not used',
    )
  }
  if (!(await inSlices(isHeavy(scene.doc, tuning.rebuildAtTombstones)))) return { scene, stored }
  try {
    const snapshot = await compact([stored.snapshot, ...stored.updates], 'rebuild')
    await store.replace(id, snapshot, stored.lastBatch)
    log.info({ scene: id }, 'Rebuilt a scene under a new epoch')
  } catch (err) {
    log.error({ err, scene: id }, 'Cannot rebuild a scene')
  }
  // A write that reports failure may still have landed, so only the store can say which epoch stands.
  return load()
}
