// Stories of two people whose work meets. In none of them may anyone's work vanish.
import { duplicate, group, remove, reparent, setProperty, transform, ungroup, update } from '@manyhands/sdk'
import { describe, expect, test } from 'vitest'
import { stall } from '../support/faults.ts'
import { named, openPair } from '../support/pair.ts'

const at = (x, y = 0, z = 0) => ({ position: [x, y, z] })
const QUARTER_TURN = [0, Math.SQRT1_2, 0, Math.SQRT1_2]

/** A cart at x = 10 with two wheels, and a gem beside it. */
async function openYard() {
  const pair = await openPair()
  await pair.as(pair.b, [
    named('group', 'cart', at(10)),
    named('box', 'wheel', { parent: 'cart', ...at(1) }),
    named('box', 'spare', { parent: 'cart', ...at(2) }),
    named('box', 'gem', at(5)),
  ])
  return pair
}

describe('undo', () => {
  test('of a grouping leaves what a colleague has added to the group where they put it', async () => {
    const { a, b, as, settle, placeOf } = await openYard()
    const [made] = await as(a, group('gem'))
    await as(b, named('box', 'box', { parent: made, ...at(1) }))

    a.undo()
    await settle()

    expect(placeOf('box')).toEqual([6, 0, 0])
    expect(placeOf('gem')).toEqual([5, 0, 0])
  })

  test('of a move leaves in place what a colleague has put inside, though it has yet to arrive', async () => {
    const { a, b, as, reunite, placeOf } = await openYard()
    await as(a, update('cart', at(20)))
    a.disconnect()
    await as(b, named('box', 'load', { parent: 'cart' }))

    a.undo()
    await reunite()

    expect(['cart', 'wheel', 'load'].map(placeOf)).toEqual([10, 11, 20].map((x) => [x, 0, 0]))
  })

  test('of such a move is refused whole while the cart is held, so that its load does not move alone', async () => {
    const { a, b, as, reunite, refused, placeOf } = await openYard()
    await as(a, update('cart', at(20)))
    await as(b, named('box', 'load', { parent: 'cart' }))
    a.disconnect()
    a.undo()
    await b.grab(['wheel']).granted

    await reunite()

    expect(refused).toMatchObject([{ code: 'locked' }])
    expect(placeOf('load')).toEqual([20, 0, 0])
  })

  test.each([
    ['a move', update('gem', at(7)), 'gem'],
    ['an addition', named('box', 'block', at(7)), 'block'],
  ])('of %s is stopped by a pin that a colleague has set since', async (_, command, id) => {
    const { a, b, as, placeOf } = await openYard()
    await as(a, command)
    await as(b, update(id, { pinned: true }))

    expect(a.undo()).toMatchObject({ code: 'locked', message: `B (guest) has pinned “${id}” in place.` })
    expect(placeOf(id)).toEqual([7, 0, 0])

    await as(b, update(id, { pinned: false }))
    expect(a.undo().ok).toBe(true)
  })

  test('is not stopped by a pin that was there before, and nor are a script’s commands and grabs', async () => {
    const { a, b, as } = await openYard()
    await as(b, update('gem', { pinned: true }))
    await as(a, update('gem', at(7)))

    expect(a.undo().ok).toBe(true)
    expect((await a.grab(['gem']).granted).ok).toBe(true)
  })
})

describe('coming back from offline', () => {
  const theirWork = [
    ['adds to it', named('box', 'load', { parent: 'cart', ...at(3) }), 'load'],
    ['moves a member', update('wheel', at(3)), 'wheel'],
  ]
  describe.each([
    ['deleting', remove('cart')],
    ['ungrouping', ungroup('cart')],
  ])('after %s a group', (_, mine) => {
    test.each(theirWork)('changes nothing if a colleague %s, and says so', async (_, theirs, id) => {
      const { a, b, as, reunite, refused, placeOf } = await openYard()
      a.disconnect()
      a.run(mine)
      await as(b, theirs)
      const before = b.scene.all()

      await reunite()

      expect(b.scene.all()).toEqual(before)
      expect(placeOf(id)).toEqual([13, 0, 0])
      expect(refused).toMatchObject([{ code: 'conflict', message: expect.stringContaining('B (guest) has') }])
    })
  })

  test('an ungroup that is applied again spares what a colleague has added', async () => {
    const { a, b, as, reunite, settle, refused, names, placeOf } = await openYard()
    a.disconnect()
    a.run(ungroup('cart'))
    await as(b, theirWork[0][1])
    await reunite()

    refused[0].retry()
    await settle()

    expect(names().sort()).toEqual(['gem', 'load', 'spare', 'wheel'])
    expect(placeOf('load')).toEqual([13, 0, 0])
  })

  test('an ungrouped cart’s wheel is where a colleague has moved the cart', async () => {
    const { a, b, as, reunite, settle, refused, names, placeOf } = await openYard()
    a.disconnect()
    a.run(ungroup('cart'))
    await as(b, update('cart', at(23)))

    await reunite()
    expect(placeOf('wheel')).toEqual([24, 0, 0])

    refused[0].retry()
    await settle()
    expect(names()).not.toContain('cart')
    expect(placeOf('wheel')).toEqual([24, 0, 0])
  })

  test('what was built in a deleted group, or moved into it, is kept where it stood', async () => {
    const { a, b, as, reunite, refused, kept, names, placeOf } = await openYard()
    a.disconnect()
    a.run(named('box', 'load', { parent: 'cart', ...at(3) }))
    a.run(reparent('gem', 'cart'))
    await as(b, remove('cart'))

    await reunite()

    expect(names().sort()).toEqual(['gem', 'load'])
    expect(['load', 'gem'].map(placeOf)).toEqual([13, 5].map((x) => [x, 0, 0]))
    expect(kept.flatMap(({ ids }) => ids)).toEqual(['load', 'gem'])
    expect(refused).toEqual([])
  })

  test('the author of a move of something deleted is told, and can bring it back', async () => {
    const { a, b, as, reunite, settle, refused, placeOf } = await openYard()
    a.disconnect()
    a.run(update('gem', at(7)))
    await as(b, remove('gem'))

    await reunite()
    expect(refused).toMatchObject([{ ids: ['gem'], message: 'B (guest) has deleted “gem”.' }])

    refused[0].retry()
    await settle()
    expect(placeOf('gem')).toEqual([7, 0, 0])
  })

  test('changes to different fields all stand, with no question', async () => {
    const { a, b, as, reunite, refused } = await openYard()
    a.disconnect()
    a.run([setProperty('gem', 'hp', 3), update('gem', { ...at(7), content: { kind: 'box', color: '#ff0000' } })])
    const turned = { rotation: QUARTER_TURN, scale: [2, 2, 2] }
    await as(b, [
      setProperty('gem', 'loot', 'key'),
      update('gem', { ...turned, content: { kind: 'box', roughness: 0.1 } }),
    ])

    await reunite()

    expect(b.scene.get('gem')).toMatchObject({
      ...at(7),
      ...turned,
      content: { color: '#ff0000', roughness: 0.1 },
      properties: { hp: 3, loot: 'key' },
    })
    expect(refused).toEqual([])
  })

  test('each true conflict names both values, and is answered by itself', async () => {
    const { a, b, as, reunite, settle, refused } = await openYard()
    a.disconnect()
    a.run([setProperty('gem', 'hp', 3), update('cart', at(1))])
    await as(b, [setProperty('gem', 'hp', 9), setProperty('gem', 'loot', 'key'), update('cart', at(2))])

    await reunite()
    expect(refused.map(({ message }) => message).sort()).toEqual([
      'B (guest) has set the hp of “gem” to 9. Yours was 3.',
      'B (guest) has set the position of “cart” to 2, 0, 0. Yours was 1, 0, 0.',
    ])

    refused.find(({ ids }) => ids[0] === 'gem').retry()
    await settle()
    expect(b.scene.get('gem').properties).toEqual({ hp: 3, loot: 'key' })
    expect(b.scene.get('cart')).toMatchObject(at(2))
  })

  test('a move that was undone conflicts with nothing', async () => {
    const { a, b, as, reunite, refused, placeOf } = await openYard()
    a.disconnect()
    a.run(update('gem', at(7)))
    a.undo()
    await as(b, update('gem', at(8)))

    await reunite()

    expect(refused).toEqual([])
    expect(placeOf('gem')).toEqual([8, 0, 0])
  })
})

describe('reverting someone', () => {
  test('leaves a statue where a colleague put it in their raised temple', async () => {
    const { a, b, as, watchA, placeOf } = await openYard()
    const revert = await watchA()
    await as(a, update('cart', at(10, 5)))
    await as(b, named('box', 'statue', { parent: 'cart', ...at(0, -5) }))

    await revert()

    expect(['cart', 'statue'].map(placeOf)).toEqual([10, 10].map((x) => [x, 0, 0]))
  })

  test('brings down what they raised, as a colleague has turned it', async () => {
    const { a, b, as, watchA } = await openYard()
    const revert = await watchA()
    await as(a, update('gem', at(5, 3)))
    await as(b, update('gem', { rotation: QUARTER_TURN }))

    expect((await revert()).conflicts).toEqual([])
    expect(b.scene.get('gem')).toMatchObject({ ...at(5), rotation: QUARTER_TURN })
  })

  test('takes back their changes from both sides of a colleague’s', async () => {
    const { a, b, as, watchA } = await openYard()
    const revert = await watchA()
    await as(a, update('gem', { scale: [3, 3, 3] }))
    await as(b, update('gem', at(6)))
    await as(a, update('gem', at(6, 3)))

    await revert()

    expect(b.scene.get('gem')).toMatchObject({ ...at(6), scale: [1, 1, 1] })
  })

  test('works again after it was taken back', async () => {
    const { a, b, as, settle, watchA, names } = await openYard()
    const revert = await watchA()
    await as(a, named('box', 'junk'))
    const { checkpoint } = await revert()
    await b.review.revert({ since: checkpoint, person: b.person })
    await settle()
    expect(names()).toContain('junk')

    await revert()

    expect(names()).not.toContain('junk')
  })

  test('takes their junk from around a colleague’s box', async () => {
    const { a, b, as, watchA, names, placeOf } = await openYard()
    const revert = await watchA()
    await as(a, [named('group', 'heap', at(4)), named('box', 'junk', { parent: 'heap' })])
    await as(b, named('box', 'box', { parent: 'heap', ...at(1) }))

    await revert()

    expect(names()).not.toContain('junk')
    expect(placeOf('box')).toEqual([5, 0, 0])
  })

  test('for a group covers what is inside it, as its activity does', async () => {
    const { a, b, as, watchA, placeOf } = await openYard()
    const revert = await watchA({ entity: 'cart' })
    await as(a, [update('wheel', at(4)), update('gem', at(6))])

    const { edits } = await b.review.activity({ entity: 'cart', person: a.person })
    await revert()

    expect(edits).toHaveLength(1)
    expect(['wheel', 'gem'].map(placeOf)).toEqual([11, 6].map((x) => [x, 0, 0]))
  })
})

test('the copies of a drag are taken back when their holder’s tab closes', async () => {
  const { a, names } = await openYard()
  const grab = a.grabCopies(['gem'])
  await grab.granted
  await expect.poll(names).toContain('gem 2')

  a.close()

  await expect.poll(names).not.toContain('gem 2')
})

test('undoing the end of a drag of copies leaves what a colleague put in them meanwhile', async () => {
  const { a, b, as, settle, placeOf } = await openPair()
  await as(a, named('group', 'cart'))
  const grab = a.grabCopies(['cart'])
  await grab.granted
  await settle()
  await as(b, named('box', 'load', { parent: grab.ids[0] }))
  await as(a, update('cart', { name: 'Old cart' }))
  grab.move({ translation: [3, 0, 0] })
  grab.commit()
  await settle()

  a.undo()
  await settle()

  expect(placeOf('load')).toEqual([0, 0, 0])
})

test('one’s own edits apply in order, however late the server answers', async () => {
  const { studio, a, b, settle, placeOf } = await openYard()
  const write = stall(studio.server.parts.store, 'append')
  let last = 'gem'
  for (let count = 0; count < 5; count++) {
    const nudge = a.grab([last])
    nudge.move({ translation: [1, 0, 0] })
    nudge.commit()
    last = a.run(duplicate(last)).ids[0]
  }
  a.run(transform(last, { translation: [1, 0, 0] }))
  write.release()
  await settle()

  const gems = b.scene.all().filter(({ name }) => name.startsWith('gem'))
  expect(gems.map(({ id }) => placeOf(id)[0])).toEqual([6, 7, 8, 9, 10, 11])
})
