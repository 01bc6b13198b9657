import { describeActions } from '@manyhands/scene/review'
import { add, bringBack, group, remove, reparent, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { createDice } from '../support/dice.ts'
import { openStudio } from '../support/studio.ts'

/** Boxes A to D, and two people who take turns. */
async function openWorkshop() {
  const studio = await openStudio()
  const [vandal, builder] = [await studio.join('Vandal'), await studio.join('Builder')]
  async function as(room, commands) {
    const result = room.run(commands)
    await room.saved()
    // The expected value is taken once, so it must be the author's: the other may not have heard yet.
    const other = room === vandal ? builder : vandal
    await expect.poll(() => other.scene.all()).toEqual(room.scene.all())
    return result
  }
  const box = (name, parent = null) => add({ name, parent, content: { kind: 'box' } })
  const { ids } = await as(
    builder,
    [...'ABCD'].map((name) => box(name)),
  )
  const { id: since } = await builder.review.createCheckpoint('Before')
  return { studio, vandal, builder, as, box, ids, since, request: { since, person: vandal.person } }
}

const to = (x) => ({ position: [x, 0, 0] })

test('one person’s changes go, everyone else’s stay, and conflicts are listed first', async () => {
  const { studio, vandal, builder, as, box, ids, request } = await openWorkshop()
  const [a, b, c, d] = ids
  await as(vandal, [update(a, { ...to(9), name: 'Scrambled' }), update(b, to(9)), remove(c), box('Litter')])
  await as(builder, [update(b, to(2)), update(d, to(4)), box('Shelf', a)])
  const damaged = await studio.entities()

  const preview = await builder.review.previewRevert(request)
  expect(describeActions(preview.actions)).toBe('renamed “A”, moved 2 entities, brought back “C” and deleted “Litter”')
  expect(preview.conflicts).toEqual([
    { id: b, message: 'Builder (guest) has set the position of “B” to 2, 0, 0. It would have gone back to 0, 0, 0.' },
  ])
  expect(await studio.entities()).toEqual(damaged)

  const { checkpoint, ...done } = await builder.review.revert(request)
  expect(done).toEqual(preview)
  const entities = await studio.entities()
  expect(Object.keys(entities)).toEqual(['A', 'Shelf', 'B', 'C', 'D'])
  expect(entities).toMatchObject({ A: to(0), Shelf: to(9), B: to(2), D: to(4) })
  expect(await builder.review.revert(request)).toMatchObject({ checkpoint: null, actions: [] })
  await builder.review.restore(checkpoint)
  expect(await studio.entities()).toEqual(damaged)
})

test('where they overwrote a colleague, the colleague’s value comes back', async () => {
  const { studio, vandal, builder, as, ids, request } = await openWorkshop()
  await as(vandal, update(ids[0], to(7)))
  await as(builder, update(ids[0], to(1)))
  await as(vandal, update(ids[0], to(8)))

  expect((await builder.review.revert(request)).conflicts).toEqual([])

  expect((await studio.entities()).A).toMatchObject(to(1))
})

test('what they added stays if someone else has built on it', async () => {
  const { studio, vandal, builder, as, box, request } = await openWorkshop()
  const [plinth, stool] = (await as(vandal, [box('Plinth'), box('Stool'), box('Litter')])).ids
  await as(builder, [box('Statue', plinth), update(stool, to(3))])

  const { conflicts } = await builder.review.revert(request)

  expect(conflicts.map(({ message }) => message)).toEqual([
    '“Stool” stays, because Builder (guest) has worked on it.',
    '“Plinth” stays, because Builder (guest) has worked on “Statue” in it.',
  ])
  expect(Object.keys(await studio.entities())).toEqual([...'ABCD', 'Plinth', 'Statue', 'Stool'])
})

test('a colleague’s work comes back even from inside something that they added and then deleted', async () => {
  const { studio, vandal, builder, as, box, request } = await openWorkshop()
  const [plinth] = (await as(vandal, box('Plinth'))).ids
  await as(builder, box('Statue', plinth))
  await as(vandal, remove(plinth))

  await builder.review.revert(request)

  expect(Object.keys(await studio.entities())).toEqual([...'ABCD', 'Plinth', 'Statue'])
})

test('what they brought back from the trash stays if someone has since worked inside it', async () => {
  const { studio, vandal, builder, as, ids } = await openWorkshop()
  const [a, b, c] = ids
  await as(builder, [reparent(b, a), remove(a), remove(c)])
  const { id: since } = await builder.review.createCheckpoint('Cleared')
  await as(vandal, [bringBack(a), bringBack(c)])
  await as(builder, update(b, to(1)))

  const { conflicts } = await builder.review.revert({ since, person: vandal.person })

  expect(conflicts).toEqual([{ id: a, message: '“A” stays, because Builder (guest) has worked on “B” in it.' }])
  expect(Object.keys(await studio.entities())).toEqual([...'ABD'])
})

test('a field that a script left undefined is no conflict', async () => {
  const { studio, vandal, builder, as, ids, request } = await openWorkshop()
  await as(vandal, update(ids[0], { content: { kind: 'sphere', color: undefined } }))

  expect((await builder.review.revert(request)).conflicts).toEqual([])
  expect((await studio.entities()).A.content).toEqual({ kind: 'box' })
})

test('a revert by person is refused where the record of who did what has gone', async () => {
  const { studio, builder, request } = await openWorkshop()

  await studio.age({ days: 91 })

  await expect(builder.review.revert(request)).rejects.toThrow('it can be restored, but not person by person')
})

test('their grouping is undone, without trashing the members', async () => {
  const { studio, vandal, builder, as, ids, request } = await openWorkshop()
  const before = await studio.entities()
  await as(vandal, group(ids.slice(1, 3)))

  await builder.review.revert(request)

  expect(Object.values(await studio.entities())).toEqual(Object.values(before))
})

test('their group stays around a member whose former parent is gone for good', async () => {
  const { studio, vandal, builder, as, ids } = await openWorkshop()
  const [a, b] = ids
  await as(builder, reparent(b, a))
  const { id: since } = await builder.review.createCheckpoint('Nested')
  await as(vandal, [add({ id: 'group', content: { kind: 'group' } }), reparent(b, 'group')])
  await as(builder, remove(a))
  await studio.request('DELETE', `/api/scenes/${studio.scene}/trash`)

  await builder.review.revert({ since, person: vandal.person })

  await expect.poll(() => builder.scene.value('placements', a)).toBeUndefined()
  expect((await studio.entities()).B).toMatchObject({ parent: 'group' })
})

test('what they took out of a group is not deleted with it when their bringing it back is reverted', async () => {
  const { studio, vandal, builder, as, ids } = await openWorkshop()
  const [a, b] = ids
  await as(builder, reparent(b, a))
  const { id: since } = await builder.review.createCheckpoint('Nested')
  await as(vandal, reparent(b, null))
  await as(builder, remove(a))
  await as(vandal, bringBack(a))

  await builder.review.revert({ since, person: vandal.person })

  expect((await studio.entities()).B).toMatchObject({ parent: a })
})

test('an entity is not sent back into the trash or into itself', async () => {
  const { studio, vandal, builder, as, ids } = await openWorkshop()
  const [a, b, c, d] = ids
  await as(builder, [reparent(b, a), reparent(d, c)])
  const { id: since } = await builder.review.createCheckpoint('Nested')
  await as(vandal, reparent([b, d], null))
  await as(builder, [reparent(a, b), remove(c)])
  const before = await studio.entities()

  const { conflicts } = await builder.review.revert({ since, person: vandal.person })

  expect(conflicts).toEqual([{ id: b, message: '“B” cannot go inside itself.' }])
  expect(await studio.entities()).toEqual(before)
})

test('one entity goes back, whoever changed it, and a lock on it refuses that', async () => {
  const { studio, vandal, builder, as, ids, since } = await openWorkshop()
  const [a, b] = ids
  await as(vandal, [update(a, to(5)), update(b, to(5))])
  await as(builder, update(a, { name: 'Renamed' }))
  const grab = vandal.grab([a])
  await expect.poll(() => builder.holder(a)?.name).toBe('Vandal')

  await expect(builder.review.revert({ since, entity: a })).rejects.toMatchObject({ code: 'locked' })
  grab.cancel()
  await expect.poll(() => builder.holder(a)).toBeUndefined()
  await builder.review.revert({ since, entity: a })

  expect(await studio.entities()).toMatchObject({ A: to(0), B: to(5) })
  await expect(builder.review.revert({ since, entity: 'unknown' })).rejects.toMatchObject({ code: 'not-found' })
  await expect(builder.review.revert({ since })).rejects.toThrow('must name a person, an entity or a merge')
})

test.each([1, 2, 3, 4, 5, 71, 79])(
  'after random edits (seed %i), a revert spares the other’s work and a restore is exact',
  async (seed) => {
    const { studio, vandal, builder, as, box, request, since } = await openWorkshop()
    const dice = createDice(seed)
    const original = builder.scene.all()
    const names = new Map()
    for (let turn = 0; turn < 40; turn++) {
      const room = dice.pick([vandal, builder])
      const any = () => dice.pick(room.scene.all())?.id ?? 'none'
      const [id, name] = [any(), `Turn ${turn}`]
      const [rename, addition] = [update(id, { name }), box(name, dice.chance(0.5) ? null : id)]
      const command = dice.pick([
        rename,
        addition,
        addition,
        update(id, to(turn)),
        reparent(id, any()),
        group([id]),
        ...(room === vandal ? [remove(id)] : []),
      ])
      const result = await as(room, command)
      if (result.ok && room === builder && (command === rename || command === addition)) names.set(result.ids[0], name)
    }

    await builder.review.revert(request)

    const reverted = new Map(Object.values(await studio.entities()).map(({ id, name }) => [id, name]))
    expect(new Map([...names.keys()].map((id) => [id, reverted.get(id)]))).toEqual(names)
    await builder.review.restore(since)
    await expect.poll(() => builder.scene.all()).toEqual(original)
  },
)
