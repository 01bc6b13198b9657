import type * as Y from 'yjs'

/** The update that one transaction makes, if it writes anything. */
export function updateOf<Result>(doc: Y.Doc, transact: () => Result) {
  let update: Uint8Array | undefined
  const capture = (bytes: Uint8Array) => {
    update = bytes
  }
  doc.on('update', capture)
  try {
    const result = transact()
    return { update, result }
  } finally {
    doc.off('update', capture)
  }
}
