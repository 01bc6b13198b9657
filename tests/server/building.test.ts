import { align, distribute, drop, duplicate, group, paste, reparent, setProperty, ungroup } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { addBox, openStudio, record } from '../support/studio.ts'

const namesIn = (room) => room.scene.all().map(({ name }) => name)

test('the server takes every building command, and the undo of each', async () => {
  const studio = await openStudio()
  const [builder, watcher] = [await studio.join('Builder'), await studio.join('Watcher')]
  const refused = record(builder, 'refused')
  const ids = [0, 2, 9].map((x) => addBox(builder, `Post ${x}`, { position: [x, 3, x] }))
  const start = builder.scene.all()

  const commands = [
    () => align(ids, { axis: 'z' }),
    () => distribute(ids, { axis: 'x' }),
    () => drop(ids),
    () => group(ids),
    () => duplicate(builder.scene.get(ids[0]).parent),
    () => ungroup(builder.scene.get(ids[0]).parent),
    () => reparent(ids[2], null, { before: ids[0] }),
    () => paste(builder.copy(ids).text),
    () => setProperty(ids, 'wood', 'oak'),
  ]
  for (const command of commands) expect(builder.run(command()).ok).toBe(true)
  await expect.poll(() => watcher.scene.all()).toEqual(builder.scene.all())
  for (const _ of commands) builder.undo()
  await builder.saved()
  await expect.poll(() => watcher.scene.all()).toEqual(start)
  expect(refused).toEqual([])
})

test('dragging off a copy is one undo step, even when released before the grant', async () => {
  const studio = await openStudio()
  const builder = await studio.join('Builder')
  const grab = builder.grabCopies([addBox(builder, 'Chair')])
  grab.move({ translation: [2, 0, 0] })
  expect(await grab.commit()).toMatchObject({ ok: true })

  builder.undo()
  expect(namesIn(builder)).toEqual(['Chair'])
  builder.redo()
  await builder.saved()
  expect(await studio.entities()).toMatchObject({ Chair: { position: [0, 0, 0] }, 'Chair 2': { position: [2, 0, 0] } })
})

test('cancelling that drag takes the copy back, and leaves nothing to redo', async () => {
  const studio = await openStudio()
  const builder = await studio.join('Builder')
  const grab = builder.grabCopies([addBox(builder, 'Chair')])
  await grab.granted
  grab.cancel()
  await grab.ended

  expect([builder.history.next('undo'), builder.history.next('redo')]).toEqual(['Add', undefined])
  await builder.saved()
  expect(Object.keys(await studio.entities())).toEqual(['Chair'])
})

test('no copy is dragged off inside something that someone is moving', async () => {
  const studio = await openStudio()
  const [builder, rival] = [await studio.join('Builder'), await studio.join('Rival')]
  const table = addBox(rival, 'Table')
  const cup = addBox(rival, 'Cup', { parent: table })
  rival.grab([table])
  await expect.poll(() => builder.holder(cup)?.name).toBe('Rival')

  expect(await builder.grabCopies([cup]).ended).toMatchObject({ code: 'locked' })
  expect(namesIn(builder)).toEqual(['Table', 'Cup'])
})
