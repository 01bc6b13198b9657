/**
 * Gives a function that takes items to be written. One write is under way at a time, and the next takes all that has
 * come meanwhile. IndexedDB commits about a hundred times a second, so a transaction each would fall minutes behind a
 * script. `write` must not reject.
 */
export function gather<Item>(write: (items: Item[]) => Promise<unknown>) {
  const waiting: Item[] = []
  let isWriting = false

  async function writeAll() {
    while (waiting.length > 0) await write(waiting.splice(0))
    isWriting = false
  }

  return (item: Item) => {
    waiting.push(item)
    if (!isWriting) queueMicrotask(writeAll)
    isWriting = true
  }
}
