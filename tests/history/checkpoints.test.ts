import { compareScenes } from '@manyhands/scene/review'
import { remove, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { stall } from '../support/faults.ts'
import { addBox, openStudio, record } from '../support/studio.ts'

/** A checkpoint of a small scene, which has since been changed in every way. */
async function openChangedScene() {
  const studio = await openStudio()
  const room = await studio.join('Author')
  const [table, lamp, rug] = ['Table', 'Lamp', 'Rug'].map((name) => addBox(room, name))
  const cup = addBox(room, 'Cup', { parent: table })
  await room.saved()
  const then = room.scene.all()
  const { id: checkpoint } = await room.review.createCheckpoint('Blockout')

  const tray = addBox(room, 'Tray', { position: [0, 3, 0] })
  room.run([
    reparent(cup, tray),
    update(table, { position: [4, 0, 0] }),
    remove(lamp),
    update(rug, { name: 'Mat', properties: { worn: true } }),
  ])
  await room.saved()
  return { studio, room, then, checkpoint, at: `/api/scenes/${studio.scene}`, table, lamp, rug, cup, tray }
}

test('a restore keeps ids, is seen live, and can itself be taken back', async () => {
  const { studio, room, then, checkpoint, at } = await openChangedScene()
  const changed = room.scene.all()
  const news = record(room, 'news')

  const { status, body } = await studio.request('POST', `${at}/checkpoints/${checkpoint}/restore`)

  expect(status).toBe(200)
  await expect.poll(() => room.scene.all()).toEqual(then)
  expect(news).toEqual(['checkpoints'])
  expect((await room.review.activity()).edits[0]).toMatchObject({
    cause: 'Restored “Blockout”',
    author: { name: 'Admin' },
  })
  await studio.restart()
  expect(Object.values(await studio.entities())).toEqual(then)
  await room.review.restore(body.checkpoint)
  await expect.poll(() => room.scene.all()).toEqual(changed)
})

test('an unknown checkpoint, another scene’s, or a held entity is refused, and nothing changes', async () => {
  const { studio, room, checkpoint, at, table } = await openChangedScene()
  const foreign = await studio.request('POST', `/api/scenes/${await studio.createScene()}/checkpoints`, {
    body: { name: 'Other' },
  })
  const state = async () => [
    await studio.entities(),
    await room.review.checkpoints(),
    (await room.review.activity()).edits,
  ]
  const before = await state()
  await room.grab([table]).granted

  for (const id of ['unknown', foreign.body.id]) {
    expect(await studio.request('POST', `${at}/checkpoints/${id}/restore`)).toMatchObject({
      status: 404,
      body: { code: 'not-found' },
    })
    expect(await studio.request('GET', `${at}?at=${id}`)).toMatchObject({ status: 404 })
  }
  expect(await studio.request('POST', `${at}/checkpoints/${checkpoint}/restore`)).toMatchObject({
    status: 409,
    body: { code: 'locked', message: '“Table” is locked: Author (guest) is moving it.' },
  })
  expect(await state()).toEqual(before)
})

test('a checkpoint can be read, compared, exported and forked, and the scene stays as it is', async () => {
  const { studio, room, then, checkpoint, at, table, lamp, rug, tray } = await openChangedScene()
  const changed = await studio.entities()

  const past = await room.review.sceneAt(checkpoint)
  const exported = await studio.request('GET', `${at}/export.gltf?at=${checkpoint}`)
  const fork = await studio.request('POST', `${at}/duplicate`, { body: { at: checkpoint } })

  expect(past.all()).toEqual(then)
  expect(compareScenes(past, room.scene)).toEqual({ added: [tray], removed: [lamp], moved: [table], edited: [rug] })
  expect(
    JSON.parse(exported.body)
      .nodes.map(({ name }) => name)
      .sort(),
  ).toEqual(['Cup', 'Lamp', 'Rug', 'Table'])
  expect(Object.values(await studio.entities(fork.body.id))).toEqual(then)
  expect(await studio.entities()).toEqual(changed)
})

test('the scene can be read as it was at a time', async () => {
  const { room, then } = await openChangedScene()
  const [latest, first] = (await room.review.activity()).edits

  expect((await room.review.sceneAt(latest.at)).all()).toEqual(room.scene.all())
  expect((await room.review.sceneAt(new Date(Date.parse(first.at) - 1).toISOString())).all()).toEqual([])
  expect((await room.review.sceneAt(new Date(Date.parse(latest.at) - 1).toISOString())).all()).toEqual(then)
  await expect(room.review.sceneAt('2001-01-01T00:00:00Z')).rejects.toThrow('Activity is kept for 90 days')
})

test('an edit that comes while a restore waits its turn is taken back too, and is in its safety checkpoint', async () => {
  const { studio, room, then, checkpoint } = await openChangedScene()
  const reading = stall(await studio.server.parts.rooms.inMemory(studio.scene), 'editElsewhere')
  const restoring = room.review.restore(checkpoint)
  await expect.poll(() => reading.calls).toBe(1)
  const late = addBox(room, 'Late')
  await room.saved()

  reading.release()
  const { checkpoint: safety } = await restoring

  await expect.poll(() => room.scene.all()).toEqual(then)
  expect((await room.review.sceneAt(safety)).get(late)?.name).toBe('Late')
})

test('an edit after a quiet spell gets an automatic checkpoint in front of it', async () => {
  const { studio, room, table } = await openChangedScene()
  const before = room.scene.all()
  await studio.age({ days: 1 / 24 })

  for (const name of ['Desk', 'Bench']) {
    room.run(update(table, { name }))
    await room.saved()
  }

  const { checkpoints } = await room.review.checkpoints()
  expect(checkpoints.map(({ kind }) => kind)).toEqual(['automatic', 'named', 'automatic'])
  expect((await room.review.sceneAt(checkpoints[0].id)).all()).toEqual(before)
})

test('viewers and commenters with history can look at it but not change it, and only an owner deletes a checkpoint', async () => {
  const { studio, room, checkpoint, table } = await openChangedScene()

  for (const role of ['viewer', 'commenter']) {
    const { review } = await studio.join(role, await studio.link(role, { history: true }))
    expect((await review.checkpoints()).checkpoints[0].name).toBe('Blockout')
    const attempts = [
      () => review.createCheckpoint('Mine'),
      () => review.restore(checkpoint),
      () => review.revert({ since: checkpoint, entity: table }),
    ]
    for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: 'forbidden' })
  }
  await expect(room.review.deleteCheckpoint(checkpoint)).rejects.toMatchObject({ code: 'forbidden' })
  await (await studio.join('Owner', { role: 'owner' })).review.deleteCheckpoint(checkpoint)
  await expect(room.review.restore(checkpoint)).rejects.toMatchObject({ code: 'not-found' })
})
