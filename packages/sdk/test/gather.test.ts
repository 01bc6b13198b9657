import { expect, test, vi } from 'vitest'
import { gather } from '../src/offline/gather.ts'

test('what comes during a write goes in the next, all together and in order', async () => {
  const writes = []
  const add = gather((items) => new Promise((finish) => writes.push({ items, finish })))
  const written = () => writes.map(({ items }) => items)

  add(1)
  add(2)
  await vi.waitFor(() => expect(written()).toEqual([[1, 2]]))
  add(3)
  await Promise.resolve()
  add(4)
  writes[0].finish()
  await vi.waitFor(() =>
    expect(written()).toEqual([
      [1, 2],
      [3, 4],
    ]),
  )

  writes[1].finish()
  await new Promise(setImmediate)
  add(5)
  await vi.waitFor(() => expect(written().at(-1)).toEqual([5]))
})
