import { add, duplicate, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { rawClient } from '../support/clients.ts'
import { addBox, openStudio, record } from '../support/studio.ts'

async function openPair() {
  const studio = await openStudio()
  const painter = await studio.join('Painter')
  const crate = addBox(painter, 'Crate')
  await painter.saved()
  const watcher = await studio.join('Watcher')
  watcher.watchPreviews()
  const paint = (color) => update(crate, { content: { kind: 'box', color } })
  const sees = (room, content) => expect.poll(() => room.scene.get(crate).content).toEqual({ kind: 'box', ...content })
  return { studio, painter, watcher, crate, paint, sees }
}

test('a scrub is seen as it goes, and only its last value is an edit', async () => {
  const { studio, painter, watcher, crate, paint, sees } = await openPair()
  const script = await studio.join('Script')
  const preview = painter.preview()
  for (const color of ['#111111', '#222222']) {
    preview.show(paint(color))
    await sees(watcher, { color })
  }
  expect(script.scene.get(crate).content).toEqual({ kind: 'box' })
  expect((await studio.entities()).Crate.content).toEqual({ kind: 'box' })

  const colors = []
  watcher.on('change', () => colors.push(watcher.scene.get(crate).content.color))
  preview.commit()
  await sees(script, { color: '#222222' })
  addBox(painter, 'Marker')
  await expect.poll(() => watcher.scene.all().length).toBe(2)
  expect(new Set(colors)).toEqual(new Set(['#222222']))

  painter.undo()
  painter.undo()
  await sees(watcher, {})
})

test('a colleague’s edits go on beneath it, and never take in what it shows', async () => {
  const { painter, watcher, crate, paint, sees } = await openPair()
  const preview = painter.preview()
  preview.show(paint('#111111'))
  await sees(watcher, { color: '#111111' })

  const [copy] = watcher.run(duplicate(crate)).ids
  expect(watcher.scene.get(copy).content).toEqual({ kind: 'box' })
  watcher.run(update(crate, { content: { kind: 'box', roughness: 0.1 } }))
  for (const room of [painter, watcher]) await sees(room, { color: '#111111', roughness: 0.1 })

  preview.cancel()
  for (const room of [painter, watcher]) await sees(room, { roughness: 0.1 })
  expect(watcher.undo()).toMatchObject({ ok: true })
})

test('a newcomer and a viewer see what is being added, and it goes with its author', async () => {
  const { studio, painter } = await openPair()
  painter.preview().show(add({ name: 'Tile', content: { kind: 'box' } }))
  const viewer = await studio.join('Viewer', { role: 'viewer' })
  viewer.watchPreviews()
  viewer.disconnect()
  await viewer.reconnect()
  const names = () => viewer.scene.all().map(({ name }) => name)
  await expect.poll(names).toEqual(['Crate', 'Tile'])

  painter.close()
  await expect.poll(names).toEqual(['Crate'])
  expect(Object.keys(await studio.entities())).toEqual(['Crate'])
})

test('one that is unreadable, invalid or a reparent shows nothing', async () => {
  const { studio, painter, watcher, crate, paint, sees } = await openPair()
  const shelf = addBox(painter, 'Shelf')
  await expect.poll(() => watcher.scene.all().length).toBe(2)
  const changes = record(watcher, 'change')

  const raw = await rawClient(studio, (await studio.link('editor')).token)
  raw.send({ type: 'awareness', entries: [{ client: 7, clock: 1, json: JSON.stringify(painter.people.me) }] })
  for (const text of ['{', JSON.stringify([['placements', crate, null, { parent: crate }]])]) {
    raw.send({ type: 'preview', changes: text })
  }
  await raw.sync()
  const preview = painter.preview()
  preview.show(reparent(crate, shelf))
  preview.show(paint('#111111'))

  await sees(watcher, { color: '#111111' })
  expect(changes).toEqual([{ ids: [crate] }])
})
