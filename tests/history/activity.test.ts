import { describeActions, groupIntoLines } from '@manyhands/scene/review'
import { bringBack, duplicate, group, remove, transform, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { joinStock } from '../support/clients.ts'
import { addBox, openStudio } from '../support/studio.ts'

/** Saves each command as an edit of its own. */
async function runEach(room, ...commands) {
  for (const command of commands) {
    expect(room.run(command)).toMatchObject({ ok: true })
    await room.saved()
  }
}

const readLines = async (room, filter = {}) =>
  groupIntoLines((await room.review.activity(filter)).edits).map(
    ({ edits: [{ author }], actions }) => `${author.name} ${describeActions(actions)}`,
  )

test('activity reads as lines, newest first, and can be narrowed to a person or an entity', async () => {
  const studio = await openStudio()
  const [builder, tidier] = [await studio.join('Builder'), await studio.join('Tidier')]
  const [table, chair] = [addBox(builder, 'Table'), addBox(builder, 'Chair')]
  await builder.saved()
  await runEach(builder, duplicate(chair), duplicate(chair), duplicate(chair))
  const chairs = builder.scene.all().flatMap(({ id }) => (id === table ? [] : id))
  await expect.poll(() => tidier.scene.all()).toHaveLength(5)
  await runEach(tidier, ...[...chairs, chair].map((id) => transform(id, { translation: [1, 0, 0] })))
  await runEach(tidier, group(chairs, { name: 'Seats' }), remove(table))

  await studio.restart()

  expect(await readLines(builder)).toEqual([
    'Tidier deleted “Table”',
    'Tidier added “Seats” and reparented 4 chairs',
    'Tidier moved 4 chairs',
    'Builder added 5 entities',
  ])
  expect(await readLines(builder, { person: builder.person })).toEqual(['Builder added 5 entities'])
  expect(await readLines(builder, { entity: table })).toEqual(['Tidier deleted “Table”', 'Builder added 2 entities'])
  expect((await builder.review.authors()).authors.map(({ name }) => name)).toEqual(['Tidier', 'Builder'])
})

test('an edit is attributed by the server, whatever name its author shows', async () => {
  const studio = await openStudio()
  const link = await studio.link('editor', { label: 'Contractors' })
  const [honest, mimic, stock] = [
    await studio.join('Lead'),
    await studio.join('Lead', { token: link.token }),
    await joinStock(studio),
  ]
  for (const room of [honest, mimic]) {
    addBox(room, 'Crate')
    await room.saved()
  }
  stock.add('from-stock')
  await expect.poll(() => honest.scene.get('from-stock')).toBeDefined()

  const [byStock, byMimic, byHonest] = (
    await (await studio.join('Owner', { role: 'owner' })).review.activity()
  ).edits.map(({ author }) => author)

  expect(byMimic).toMatchObject({ name: 'Lead', person: mimic.person, link: { id: link.id, label: 'Contractors' } })
  expect(byHonest.person).toBe(honest.person)
  expect(honest.person).not.toBe(mimic.person)
  expect(byStock.person).toBe(`link:${byStock.link.id}`)
})

test('an edit keeps each value before and after, and a refused write is not in it', async () => {
  const studio = await openStudio()
  const [holder, rival] = [await studio.join('Holder'), await studio.join('Rival')]
  const crate = addBox(holder, 'Crate')
  await expect.poll(() => rival.scene.get(crate)).toBeDefined()
  rival.on('refused', () => {})
  rival.disconnect()
  rival.run(update(crate, { name: 'Barrel', position: [5, 0, 0] }))
  await holder.grab([crate]).granted
  await rival.reconnect()
  await rival.saved()

  const [{ number }] = (await holder.review.activity()).edits

  expect((await holder.review.changesOf(number)).changes).toEqual([
    { map: 'names', id: crate, before: 'Crate', after: 'Barrel' },
  ])
  await expect(holder.review.changesOf(number + 1)).rejects.toMatchObject({ code: 'not-found' })
})

test('pages of activity and of checkpoints hold everything once', async () => {
  const room = await (await openStudio()).join('Author')
  const crate = addBox(room, 'Crate')
  for (let take = 1; take <= 7; take++) {
    await runEach(room, update(crate, { name: `Take ${take}` }))
    await room.review.createCheckpoint(`Take ${take}`)
  }
  async function readAll(list, key) {
    const items = []
    for (let page = await list({ limit: 3 }); ; page = await list({ limit: 3, cursor: page.next })) {
      items.push(...page[key])
      if (page.next === null) return items
    }
  }

  const takes = [7, 6, 5, 4, 3, 2, 1]
  expect((await readAll(room.review.activity, 'edits')).map(({ number }) => number)).toEqual(takes)
  expect((await readAll(room.review.checkpoints, 'checkpoints')).map(({ name }) => name)).toEqual([
    ...takes.map((take) => `Take ${take}`),
    '',
  ])
  await expect(room.review.activity({ cursor: 'soon' })).rejects.toThrow('cursor: must be')
})

test('the trash says who deleted what, and an entity comes back out of a deleted group where it stood', async () => {
  const room = await (await openStudio()).join('Author')
  const shelf = addBox(room, 'Shelf', { position: [2, 0, 0] })
  const jar = addBox(room, 'Jar', { parent: shelf, position: [0, 1, 0] })
  await room.saved()
  await runEach(room, remove(jar), remove(shelf))

  const { trash } = await room.review.trash()
  expect(trash.map(({ name, author }) => `${name} by ${author.name}`).sort()).toEqual([
    'Jar by Author',
    'Shelf by Author',
  ])
  await runEach(room, bringBack(jar))

  expect(room.scene.all()).toMatchObject([{ id: jar, parent: null, position: [2, 1, 0] }])
  expect((await room.review.trash()).trash).toMatchObject([{ id: shelf }])
})
