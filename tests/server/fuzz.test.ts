import { IDENTITY } from '@manyhands/gizmo-core/math'
import { decodeServerMessage, encodeMessage, MAP_NAMES, ManyhandsError, valueProblem } from '@manyhands/protocol'
import { starterDocument } from '@manyhands/server/features/scenes/starter-scene.ts'
import { fingerprint } from '@manyhands/server/rooms/documents/fingerprint.ts'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { openBareRoom } from '../support/bare-room.ts'
import { editOf, updateOf } from '../support/clients.ts'
import { createDice } from '../support/dice.ts'
import { effort, inRuns } from '../support/effort.ts'

function damaged(dice, sound) {
  const bytes = [...sound]
  for (let left = 1 + dice.below(2); left > 0; left--) {
    const at = dice.below(bytes.length)
    dice.weighted([
      [4, () => bytes.splice(at, 1, dice.below(256))],
      [4, () => bytes.splice(at, 1, bytes[at] ^ (1 << dice.below(8)))],
      [3, () => bytes.splice(at, 1, dice.pick([0, 1, 2, 127, 128, 255]))],
      [1, () => bytes.splice(at, 1)],
      [1, () => bytes.splice(at, 0, dice.below(256))],
      [1, () => bytes.splice(at)],
      [1, () => bytes.splice(at, 0, ...bytes.slice(at, at + dice.below(20)))],
    ])()
  }
  return new Uint8Array(bytes)
}

/** One to three honest transactions, by a client that is new to the scene, as one update. */
function soundUpdate(dice, snapshot) {
  const doc = new Y.Doc()
  doc.clientID = dice.below(2 ** 32)
  Y.applyUpdate(doc, snapshot)
  const placements = doc.getMap('placements')
  const ids = [...placements.keys()].sort().slice(0, 8)
  const write = (id) =>
    dice.pick([
      () => placements.set(id, { ...placements.get(id), position: [dice.real(), 0, 1], parent: dice.pick(ids) }),
      () => doc.getMap('names').set(id, `Name ${dice.below(10)}`),
      () => doc.getMap('hidden').set(id, dice.chance(0.5)),
      () => doc.getMap('orders').set(`new-${dice.below(100)}`, 'a0'),
    ])
  return Y.mergeUpdates(Array.from({ length: 1 + dice.below(3) }, () => updateOf(doc, write(dice.pick(ids)))))
}

/** A step that adds, reparents, renames and deletes, from a writer who is new to the scene. */
function soundEdit(dice, ids) {
  const [parent, deleted] = [dice.pick(ids), dice.pick(ids)]
  const placement = { parent, position: [dice.real(), 0, 1], rotation: [0, 0, 0, 1], scale: [1, 1, 1] }
  const id = `new-${dice.below(100)}`
  const edit = editOf(
    1,
    ['contents', id, { kind: 'box' }],
    ['placements', id, placement],
    ['properties', dice.pick(ids), '{"hp":2}', '{"hp":1}'],
    ...(dice.chance(0.3) ? [['trashed', deleted, true]] : []),
  )
  edit.steps[0].seen = { parents: [[parent, [...IDENTITY]]], deleted: [1], takeBack: { inside: [id], pins: [] } }
  return { ...edit, writer: `writer-${dice.below(1e9)}` }
}

function soundMessage(dice, ids, update) {
  const motion = { translation: [1, 2, 3], rotation: [0, 0, 0, 1], amount: 2 }
  const json = JSON.stringify({ name: 'Fuzz', color: '#fff', selection: ids.slice(0, 2) })
  return dice.pick([
    { type: 'update', update },
    { ...soundEdit(dice, ids), release: 1 },
    { type: 'grab', grab: 1, ids: [dice.pick(ids)] },
    { type: 'aim', grab: 1, aim: { pivot: [0, 0, 0], axes: 'local' } },
    { type: 'frame', grab: 1, motion },
    { type: 'frames', frames: [{ lock: 1, motion }] },
    { type: 'camera', cameraPresence: { position: [1, 2, 3], target: [0, 0, 0], orthoHeight: 4 } },
    { type: 'saved', writer: 'fuzz', through: 1, outcomes: [] },
    { type: 'awareness', entries: [{ client: dice.below(1e6), clock: 1, json }] },
    { type: 'sync-request', stateVector: Y.encodeStateVectorFromUpdate(update) },
  ])
}

test.each(inRuns(effort({ quick: 5_000, soak: 100_000 }), 2_500))(
  'damaged messages %i to %i break nothing, and the scene loads afterwards',
  { timeout: 600_000 },
  async (first, last) => {
    const dice = createDice(first)
    const bare = openBareRoom(starterDocument())
    const watcher = await bare.join('watcher')
    const outcomes = { taken: 0, closed: 0 }
    let [sender, update, ids] = [await bare.join('sender'), undefined, []]

    for (let count = first; count <= last; count++) {
      if (count % 20 === 0) {
        update = soundUpdate(dice, await bare.read(({ doc }) => Y.encodeStateAsUpdate(doc)))
        ids = await bare.read((scene) => [...scene.ids('contents')])
      }
      // A damaged envelope seldom gets past the decoder, so most of the damage goes to the update inside a sound one.
      const bytes = dice.weighted([
        [5, () => encodeMessage({ type: 'update', update: damaged(dice, update) })],
        [2, () => damaged(dice, encodeMessage(soundEdit(dice, ids)))],
        [3, () => damaged(dice, encodeMessage(soundMessage(dice, ids, update)))],
      ])()

      try {
        decodeServerMessage(bytes)
      } catch (error) {
        expect(error).toBeInstanceOf(ManyhandsError)
      }
      sender.connection.receive(bytes)
      outcomes[sender.closed ? 'closed' : 'taken']++
      if (sender.closed) sender = await bare.join('sender')
    }

    const live = await bare.read(({ doc }) => fingerprint(doc))
    expect(bare.errors).toEqual([])
    expect(watcher.closed).toBeUndefined()
    expect(Math.min(outcomes.taken, outcomes.closed)).toBeGreaterThan(100)
    const watched = new Y.Doc()
    for (const message of watcher.received) if (message.update) Y.applyUpdate(watched, message.update)
    const resaved = new Y.Doc()
    Y.applyUpdate(resaved, Y.encodeStateAsUpdate(bare.load()))
    for (const doc of [bare.load(), resaved, watched]) expect(fingerprint(doc)).toBe(live)
    for (const map of MAP_NAMES) {
      for (const [id, value] of watched.getMap(map)) expect(valueProblem(map, id, value)).toBeUndefined()
    }
    await bare.rooms.close()
  },
)
