import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { placeModel, remove, reparent, update } from '@manyhands/sdk'
import { Housekeeping } from '@manyhands/server/features/housekeeping/housekeeping.ts'
import { expiredCheckpoints } from '@manyhands/server/features/housekeeping/thinning.ts'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { addBox, openStudio } from '../support/studio.ts'

async function tidyAfter(studio, days) {
  await studio.age({ days })
  await new Housekeeping(studio.server.parts).run()
  expect(studio.logs.join('')).not.toContain('Cannot tidy')
}

async function openWithModel() {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const [model] = room.run(placeModel(await room.models.upload('crate.glb', crateGlb()))).ids
  await room.saved()
  return { studio, room, model, files: () => readdir(join(studio.folder, 'assets')) }
}

test('trash is purged after 30 days, and its model’s file once the activity has gone too', async () => {
  const { studio, room, model, files } = await openWithModel()
  const later = addBox(room, 'Later')
  room.run(remove(model))
  await room.saved()

  await tidyAfter(studio, 29)
  room.run(remove(later))
  await room.saved()
  expect((await room.review.trash()).trash).toHaveLength(2)

  await tidyAfter(studio, 2)
  expect((await room.review.trash()).trash).toMatchObject([{ name: 'Later' }])
  await expect.poll(() => [room.scene.count('contents'), room.scene.count('assets')]).toEqual([1, 0])
  expect(await files()).toHaveLength(1)

  await tidyAfter(studio, 91)
  expect(await files()).toEqual([])
})

test('a named checkpoint brings back what was purged long ago, model and all', async () => {
  const { studio, room, model, files } = await openWithModel()
  const crate = addBox(room, 'Crate')
  await room.saved()
  const then = room.scene.all()
  const { id } = await room.review.createCheckpoint('Shipped')
  for (const command of [
    update(crate, { position: [1, 0, 0] }),
    update(crate, { position: [2, 0, 0] }),
    remove(model),
  ]) {
    room.run(command)
    await room.saved()
  }

  for (const days of [31, 91, 1]) await tidyAfter(studio, days)

  expect((await room.review.activity()).edits).toEqual([])
  expect(await studio.server.parts.db.selectFrom('edits').select('number').execute()).toHaveLength(1)
  await room.review.restore(id)
  await expect.poll(() => room.scene.all()).toEqual(then)
  expect(await room.models.of(model)).toMatchObject({ hash: (await files())[0] })
})

test('a deleted model is kept while a part that was moved out of it is in the scene', async () => {
  const { studio, room, model } = await openWithModel()
  const lid = room.scene.all().find(({ name }) => name === 'Lid').id
  room.run([reparent(lid, null), remove(model)])
  await room.saved()

  for (const days of [31, 91]) await tidyAfter(studio, days)

  expect((await room.review.trash()).trash).toMatchObject([{ id: model }])
  expect((await room.models.of(lid)).nodes).toHaveLength(2)
})

test('automatic checkpoints thin out with age, and named ones stay', () => {
  const [hourMs, nowMs] = [3_600_000, Date.UTC(2026, 0, 1)]
  const hourly = Array.from({ length: 24 * 120 }, (_, hour) => ({
    kind: 'automatic',
    created_at: nowMs - hour * hourMs,
  })).reverse()
  const [named, safety] = [
    { kind: 'named', created_at: 0 },
    { kind: 'safety', created_at: nowMs - 24 * 60 * hourMs },
  ]
  const all = [named, ...hourly, safety]

  const expired = new Set(expiredCheckpoints(all, nowMs))

  const kept = (from, to) =>
    hourly.filter(
      (each) =>
        !expired.has(each) &&
        nowMs - each.created_at >= from * 24 * hourMs &&
        nowMs - each.created_at < to * 24 * hourMs,
    ).length
  expect([kept(0, 1), kept(1, 30), kept(30, 90), kept(90, 120)]).toEqual([24, 30, 9, 0])
  expect([expired.has(named), expired.has(safety)]).toEqual([false, false])
})
