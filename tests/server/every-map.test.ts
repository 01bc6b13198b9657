// A value of every root map goes through all that copies, stores or compares a scene. A new map needs a sample here.
import { join } from 'node:path'
import { definitionOf, ENTITY_MAPS, MAP_NAMES } from '@manyhands/protocol'
import { compareScenes } from '@manyhands/scene/review'
import {
  applyToPrefab,
  defineComponent,
  makePrefab,
  paste,
  placeModel,
  remove,
  reparent,
  setComponent,
  setProperty,
  update,
} from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { backUpTo, restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { expect, test } from 'vitest'
import { scratchFolder } from '../hosting/support/operator.ts'
import { crateGlb } from '../support/glb.ts'
import { named, openPair } from '../support/pair.ts'
import { ADMIN, openStudio } from '../support/studio.ts'

/** In turn, each writes to its map. Those of an entity's maps change something in the group `all`. */
const SAMPLES = {
  names: () => update('crate', { name: 'Chest' }),
  placements: () => update('crate', { position: [1, 2, 3] }),
  contents: () => update('crate', { content: { kind: 'box', color: '#123456' } }),
  shapes: () => update('crate', { shape: { size: [6, 3, 0.2], hole: true } }),
  orders: () => reparent('lid', 'all', { before: 'crate' }),
  trashed: () => remove('junk'),
  hidden: () => update('lid', { hidden: true }),
  pinned: () => update('lid', { pinned: true }),
  properties: () => setProperty('crate', 'hp', 3),
  componentTypes: () => defineComponent('loot', { fields: { key: { type: 'entity' }, gold: { type: 'int' } } }),
  components: () => setComponent('crate', 'loot', { gold: 5 }),
  sceneComponents: () => setComponent({ scene: true }, 'loot', { gold: 7 }),
  assets: ({ model }) => placeModel(model, { id: 'car', parent: 'all' }),
  sources: ({ model }) => placeModel(model, { id: 'van', parent: 'all' }),
  prefabLinks: () => makePrefab('crate'),
  prefabs: () => makePrefab('van'),
  prefabParts: () => [update('crate', { hidden: true }), applyToPrefab('crate')],
}
/** These are written over HTTP, and stay with their scene. */
const OVER_HTTP = ['title', 'merges']
const SAMPLED = MAP_NAMES.filter((map) => !OVER_HTTP.includes(map))

const valuesOf = (scene, maps = MAP_NAMES) =>
  Object.fromEntries(
    maps.map((map) => [map, Object.fromEntries([...scene.ids(map)].map((id) => [id, scene.value(map, id)]))]),
  )

/** What stays the same in a copy, which has ids, orders and a trash of its own. */
function portraitOf(scene, maps) {
  const living = new Set(scene.all().map(({ id }) => id))
  const masked = (map, value) => JSON.stringify(definitionOf(map).remap?.(value, ({ to }) => to) ?? value, sortedKeys)
  const listOf = (map) =>
    [...(definitionOf(map).owner === 'entity' ? living : scene.ids(map))].flatMap((id) => {
      const value = scene.value(map, id)
      return value === undefined || value === definitionOf(map).cleared
        ? []
        : masked(map, map === 'placements' ? { ...value, parent: null } : value)
    })
  return Object.fromEntries(maps.filter((map) => map !== 'orders').map((map) => [map, inOrder(map, listOf(map))]))
}
const inOrder = (map, list) => (definitionOf(map).owner === 'entity' ? list : list.toSorted())
const sortedKeys = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value

async function openBare(options = undefined) {
  const pair = await openPair(await openStudio(options))
  const members = ['crate', 'lid', 'junk'].map((id) => named('box', id, { parent: 'all' }))
  await pair.as(pair.a, [named('group', 'all'), ...members])
  const given = { model: await pair.a.models.upload('Car.glb', crateGlb()) }
  return { ...pair, samples: Object.entries(SAMPLES).map(([map, make]) => [map, make(given)]) }
}

test('each map has a sample, which writes to it, shows in a comparison, and is taken back by a restore', async () => {
  const { a, b, as, settle, samples } = await openBare()
  expect(Object.keys(SAMPLES).sort()).toEqual(SAMPLED.toSorted())
  const [start, bare] = [await a.review.createCheckpoint('Bare'), b.scene.all()]

  for (const [map, command] of samples) {
    const [{ id }, before] = [await a.review.createCheckpoint(map), valuesOf(a.scene)]
    await as(a, command)
    const then = await a.review.sceneAt(id)
    expect(valuesOf(then), map).toEqual(before)
    expect(valuesOf(a.scene)[map], map).not.toEqual(before[map])
    if (ENTITY_MAPS.includes(map) && map !== 'orders')
      expect(Object.values(compareScenes(then, a.scene)).flat(), map).not.toEqual([])
  }

  const full = portraitOf(a.scene, MAP_NAMES)
  const { checkpoint } = await a.review.restore(start.id)
  await settle()
  expect(b.scene.all()).toEqual(bare)
  await a.review.restore(checkpoint)
  await expect.poll(() => portraitOf(b.scene, MAP_NAMES)).toEqual(full)
})

test('all survive a merge, a rebuild and a backup', async () => {
  const { studio, a, b, as, reunite, refused, samples } = await openBare({ tuning: { rebuildAtTombstones: 20 } })
  await studio.request('PATCH', `/api/scenes/${studio.scene}`, { body: { name: 'Sampled' } })
  await expect.poll(() => a.name).toBe('Sampled')
  a.disconnect()
  for (const [, command] of samples) a.run(command)
  const [mine, { doc }] = [valuesOf(a.scene), b.scene]
  for (let y = 1; y <= 200; y++) b.run(['crate', 'lid'].map((id) => update(id, { scale: [1, y, 1] })))
  await as(b, [])
  for (const id of ['crate', 'lid']) mine.placements[id] = { ...mine.placements[id], scale: [1, 200, 1] }

  await reunite()
  expect(refused).toEqual([])
  expect(valuesOf(b.scene)).toEqual(mine)

  await studio.restart()
  await expect.poll(() => b.scene.doc === doc).toBe(false)
  expect(valuesOf(b.scene)).toEqual(mine)

  const folder = await scratchFolder()
  const [file, data] = [join(folder, 'backup.zip'), join(folder, 'data')]
  await backUpTo(file, { data: studio.folder })
  await restoreFrom(file, { data }, {})
  const restored = await (await openStudio({ data })).join('Reader', { token: ADMIN, scene: studio.scene })
  expect(valuesOf(restored.scene)).toEqual(mine)
})

test('all travel by the clipboard, scene text and a duplicate', async () => {
  const { studio, a, as, samples } = await openBare()
  for (const [, command] of samples) await as(a, command)
  const http = new HttpClient(studio.url, ADMIN)
  const open = (scene) => studio.join('Reader', { token: ADMIN, scene })
  const expectSame = ({ scene }, maps) => expect(portraitOf(scene, maps)).toEqual(portraitOf(a.scene, maps))

  const pasted = await open(await studio.createScene())
  pasted.run(paste(a.copy('all').text))
  expectSame(
    pasted,
    MAP_NAMES.filter((map) => definitionOf(map).owner !== 'scene'),
  )

  const { file } = await http.exportScene(studio.scene, { format: 'zip' })
  expectSame(await open((await http.importAsScene([{ path: 'Level.zip', file }])).id), SAMPLED)

  const { body } = await studio.request('POST', `/api/scenes/${studio.scene}/duplicate`, { body: {} })
  expectSame(await open(body.id), SAMPLED)
})
