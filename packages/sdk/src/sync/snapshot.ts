import { unpackUpdates } from '@manyhands/protocol'
import { loadUpdates } from '@manyhands/scene'
import * as Y from 'yjs'
import type { OnProgress } from '../transfer.ts'

/** About a twentieth of a second's work. One update is never split, however large. */
const SLICE_BYTES = 2 * 1024 * 1024

/** The document that lists of updates make up, such as the snapshot route's answer. The page can paint between slices. */
export async function openSnapshot(lists: readonly Uint8Array[], onProgress?: OnProgress): Promise<Y.Doc> {
  const doc = new Y.Doc()
  const updates = lists.flatMap(unpackUpdates)
  const totalBytes = updates.reduce((sum, { length }) => sum + length, 0)
  let loadedBytes = 0
  for (const slice of slicesOf(updates)) {
    if (totalBytes > SLICE_BYTES) await nextTask()
    loadUpdates(doc, slice.updates)
    loadedBytes += slice.bytes
    onProgress?.(loadedBytes, totalBytes)
  }
  return doc
}

function* slicesOf(updates: readonly Uint8Array[]) {
  let slice = { updates: [] as Uint8Array[], bytes: 0 }
  for (const update of updates) {
    slice.updates.push(update)
    slice.bytes += update.length
    if (slice.bytes < SLICE_BYTES) continue
    yield slice
    slice = { updates: [], bytes: 0 }
  }
  if (slice.updates.length > 0) yield slice
}

/** A timer would take a second or more in a background tab. */
function nextTask() {
  const { port1, port2 } = new MessageChannel()
  return new Promise<void>((resolve) => {
    port1.onmessage = () => {
      port1.close()
      resolve()
    }
    port2.postMessage(undefined)
  })
}
