import { encodeMessage } from '@manyhands/protocol'
import { add, update } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { joinStock, rawClient, updateOf } from '../support/clients.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

const edit = (write) => encodeMessage({ type: 'update', update: updateOf(new Y.Doc(), write) })
const awareness = (json) => encodeMessage({ type: 'awareness', entries: [{ client: 1, clock: 1, json }] })

const BAD_MESSAGES = [
  ['text', 'hello', 'it is text, not binary'],
  ['nothing', new Uint8Array(), 'Bad message'],
  ['an unknown type', new Uint8Array([77]), 'unknown type 77'],
  ['a cut-off update', edit((doc) => doc.getMap('names').set('a', 'A')).slice(0, -3), 'cut short'],
  ['a grab of nothing', encodeMessage({ type: 'grab', grab: 1, ids: [] }), 'ids'],
  [
    'NaN in a frame',
    encodeMessage({ type: 'frame', grab: 1, motion: { translation: [Number.NaN, 0, 0] } }),
    'translation',
  ],
  ['an undecodable update', encodeMessage({ type: 'update', update: new Uint8Array([9, 9, 9]) }), 'cannot be decoded'],
  ['an unknown root', edit((doc) => doc.getMap('secrets').set('a', 1)), 'clients may only write to'],
  ['the server’s own root', edit((doc) => doc.getMap('meta').set('format', 2)), 'clients may only write to'],
  ['a nested type', edit((doc) => doc.getMap('names').set('a', new Y.Text('A'))), 'nested Yjs types'],
  ['a list', edit((doc) => doc.getArray('names').push(['A'])), 'not a map'],
  [
    'a race of many clients',
    encodeMessage({
      type: 'update',
      update: Y.mergeUpdates(
        Array.from({ length: 201 }, () => updateOf(new Y.Doc(), (doc) => doc.getMap('names').set('a', 'A'))),
      ),
    }),
    'more than 200 clients',
  ],
  ['presence that is not JSON', awareness('{'), 'not JSON'],
  ['presence with a long name', awareness(JSON.stringify({ name: 'x'.repeat(65) })), 'at most 64 characters'],
]

test.each(BAD_MESSAGES)('%s closes that socket alone, with a code and a reason', async (_, bytes, reason) => {
  const studio = await openStudio()
  const [bystander, sender] = [await studio.join('Bystander'), await rawClient(studio, ADMIN)]
  const statuses = new Set()
  bystander.on('status', (status) => statuses.add(status))

  sender.socket.send(bytes)

  expect(await sender.closed).toEqual({ code: 4400, reason: expect.stringContaining(reason) })
  addBox(bystander, 'Crate')
  await bystander.saved()
  expect([...statuses]).toEqual(['saving', 'saved'])
})

test.each([
  [1, 'upgrade this script’s manyhands package'],
  [3, 'Upgrade the server'],
])('a client of wire version %i is told which side to upgrade', async (version, advice) => {
  const { closed } = await rawClient(await openStudio(), ADMIN, { version })

  expect(await closed).toEqual({ code: 4426, reason: expect.stringContaining(advice) })
})

const POSE = { parent: null, position: [0, 0, 0], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
const INVALID_VALUES = [
  ['NaN', 'placements', { ...POSE, position: [Number.NaN, 0, 0] }],
  ['Infinity', 'placements', { ...POSE, scale: [1, Number.POSITIVE_INFINITY, 1] }],
  ['a string for a position', 'placements', { ...POSE, position: '1,2,3' }],
  ['a zero quaternion', 'placements', { ...POSE, rotation: [0, 0, 0, 0] }],
  ['a parent that does not exist', 'placements', { ...POSE, parent: 'nowhere' }],
  ['itself for a parent', 'placements', { ...POSE, parent: 'crate' }],
  ['null', 'contents', null],
  ['an unknown kind', 'contents', { kind: 'teapot' }],
  ['bytes for a name', 'names', new Uint8Array([1])],
  ['too long a name', 'names', 'x'.repeat(1_025)],
  ['properties that are no object', 'properties', '[1]'],
  ['properties nested too deep', 'properties', `{"a":${'['.repeat(100)}${']'.repeat(100)}}`],
  ['a removed key', 'placements', undefined],
]

test.each(INVALID_VALUES)('%s from a stock client is put back, and reaches nobody', async (_, map, value) => {
  const studio = await openStudio()
  const [author, watcher] = [await joinStock(studio), await joinStock(studio)]
  author.add('crate')
  await expect.poll(() => watcher.map('names').has('crate')).toBe(true)
  const before = watcher.map(map).get('crate')
  const seen = []
  watcher.doc.on('update', () => seen.push(watcher.map(map).get('crate')))

  if (value === undefined) author.map(map).delete('crate')
  else author.map(map).set('crate', value)
  author.add('marker')

  await expect.poll(() => watcher.map('names').has('marker')).toBe(true)
  for (const each of seen) expect(each).toEqual(before)
  await expect.poll(() => author.map(map).get('crate')).toEqual(before)
  expect(author.closes).toEqual([])
})

test('our client refuses an invalid value itself, and names the field', async () => {
  const room = await (await openStudio()).join('Author')
  const crate = addBox(room, 'Crate')

  const results = [
    room.run(update(crate, { position: [0, Number.NaN, 0] })),
    room.run(update(crate, { name: 'half \ud83e' })),
    room.run(update(crate, { properties: { weight: Number.NaN } })),
    room.run([update(crate, { name: 'Changed' }), add({ content: { kind: 'teapot' } })]),
    room.grab([crate]).move({ translation: [1, 2] }),
  ]

  expect(results).toMatchObject(
    ['position.1', 'well-formed', '"weight" is NaN', 'kind', 'Invalid move'].map((cause) => ({
      code: 'invalid',
      message: expect.stringContaining(cause),
    })),
  )
  expect(room.scene.all()).toMatchObject([{ name: 'Crate', position: [0, 0, 0] }])
})
