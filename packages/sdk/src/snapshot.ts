import { unpackUpdates } from '@manyhands/protocol'
import { atOnce, loadUpdates, slicesOf } from '@manyhands/scene'
import * as Y from 'yjs'
import type { OnProgress } from './transfer.ts'

/** About a twentieth of a second's work. */
const SLICE_BYTES = 1024 * 1024

/** The document that lists of updates make up, such as the snapshot route's answer. The page can paint between slices. */
export async function openSnapshot(lists: readonly Uint8Array[], onProgress?: OnProgress): Promise<Y.Doc> {
  const doc = new Y.Doc()
  const slices = atOnce(slicesOf(lists.flatMap(unpackUpdates), SLICE_BYTES))
  const totalBytes = lists.reduce((sum, { length }) => sum + length, 0)
  for (const [at, slice] of slices.entries()) {
    if (slices.length > 1) await nextTask()
    loadUpdates(doc, slice)
    onProgress?.((totalBytes * (at + 1)) / slices.length, totalBytes)
  }
  return doc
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
