// Prefabs where they meet a colleague, the network, models, history and other scenes.
import { LIMITS } from '@manyhands/protocol'
import { LibraryIndex, takeUpdate, updatesFrom, withBorrowed } from '@manyhands/scene'
import { describeActions } from '@manyhands/scene/review'
import {
  applyToPrefab,
  makePrefab,
  paste,
  placeModel,
  placePrefab,
  remove,
  replaceModel,
  revertToPrefab,
  swap,
  update,
} from '@manyhands/sdk'
import { expect, onTestFinished, test } from 'vitest'
import { joinStock } from '../support/clients.ts'
import { crateGlb } from '../support/glb.ts'
import { named } from '../support/pair.ts'
import { ADMIN, record } from '../support/studio.ts'
import { insideOf, namesIn, openTorches, paint, partOf } from '../support/torches.ts'

test('applies to different fields both stand, and to the same field the later author is told', async () => {
  const { a, b, as, settle, reunite, refused, theirs } = await openTorches()
  a.disconnect()
  a.run([update('flame', { position: [0, 2, 0] }), applyToPrefab('torch')])
  await as(b, [paint(theirs.flame, '#0000ff'), applyToPrefab('other')])
  await reunite()
  expect(refused).toEqual([])
  for (const id of ['flame', theirs.flame])
    expect(b.scene.get(id)).toMatchObject({ position: [0, 2, 0], content: { color: '#0000ff' } })

  a.disconnect()
  a.run(paint('flame', '#00ff00'))
  a.run(applyToPrefab('torch'))
  await as(b, [paint(theirs.flame, '#ff0000'), applyToPrefab('other')])
  await reunite()
  expect(refused.map(({ message }) => message)).toEqual([
    'B (guest) has set the color of “flame” to #ff0000. Yours was #00ff00.',
  ])
  expect(b.scene.overrides('torch')).toMatchObject([{ value: '#00ff00', prefabValue: '#ff0000' }])
  refused[0].retry()
  await settle()
  expect([b.scene.get(theirs.flame).content.color, b.scene.overrides('torch')]).toEqual(['#00ff00', []])
})

test('an instance that is placed offline ends up current, and one can be deleted or taken back despite an apply', async () => {
  const { a, b, as, settle, reunite, refused, prefab, theirs, placeOf } = await openTorches()
  a.disconnect()
  a.run([placePrefab(prefab, { id: 'late', position: [0, 0, 7] }), remove('torch')])
  await as(b, [
    paint(theirs.flame, '#0000ff'),
    remove(theirs.stick),
    named('box', 'soot', { parent: 'other' }),
    applyToPrefab('other'),
  ])
  await reunite()
  expect([refused, namesIn(b, 'late'), placeOf('late'), b.scene.get('torch')]).toEqual([
    [],
    ['flame', 'soot'],
    [0, 0, 7],
    undefined,
  ])
  expect(partOf(b, 'late', 'flame').content.color).toBe('#0000ff')

  expect(a.undo()).toMatchObject({ ok: true })
  await settle()
  expect([b.scene.get('late'), namesIn(b, 'torch')]).toEqual([undefined, ['flame', 'soot']])
})

test('an instance that is held during an apply follows when it is let go', async () => {
  const { a, b, as, theirs, placeOf } = await openTorches()
  const grab = b.grab(['other'])
  await grab.granted
  grab.move({ translation: [1, 0, 0] })
  await as(a, [update('flame', { position: [0, 2, 0] }), applyToPrefab('torch')])
  expect((await grab.commit()).ok).toBe(true)
  await expect.poll(() => placeOf(theirs.flame)).toEqual([6, 2, 0])
  expect(b.scene.overrides('other')).toEqual([])
})

test('a drag in a prefab shows in every instance, and locks that part alone', async () => {
  const { studio, a, b, as, settle, prefab, theirs } = await openTorches()
  await as(b, placePrefab(prefab, { id: 'odd' }))
  const odd = partOf(b, 'odd', 'flame').id
  await as(b, update(odd, { position: [9, 9, 9] }))
  a.openPrefab('torch')
  const grab = a.grab(['flame'])
  grab.move({ translation: [0, 3, 0] })
  await expect.poll(() => b.shown(theirs.flame).position).toEqual([0, 3, 0])
  expect([a.shown(theirs.flame).position, b.shown(odd).position]).toEqual([
    [0, 3, 0],
    [9, 9, 9],
  ])

  await as(await studio.join('C'), update('torch', { position: [0, 0, 1] }))
  b.openPrefab('other')
  expect(await b.grab([theirs.flame]).granted).toMatchObject({ code: 'locked', holder: { name: 'A' } })
  expect(b.run(remove(theirs.flame))).toMatchObject({ code: 'locked' })
  const second = b.grab([theirs.stick])
  second.move({ translation: [2, 0, 0] })
  expect([(await second.commit()).ok, (await grab.commit()).ok]).toEqual([true, true])
  await settle()
  for (const root of ['torch', 'other']) {
    expect(insideOf(b, root).map(({ position }) => position)).toEqual([
      [2, 0, 0],
      [0, 3, 0],
    ])
    expect(b.scene.overrides(root)).toEqual([])
  }
  a.undo()
  await settle()
  expect(b.scene.get(theirs.flame).position).toEqual([0, 0, 0])
})

test('a stock client’s edits become overrides', async () => {
  const { studio, a, b, as, theirs } = await openTorches()
  const stock = await joinStock(studio)
  stock.move(theirs.flame, [7, 0, 0])
  stock.map('trashed').set(theirs.stick, true)
  await expect
    .poll(() => a.scene.overrides('other'))
    .toMatchObject([{ field: 'placements.position' }, { kind: 'removed' }])
  await as(a, [update('flame', { position: [0, 2, 0], name: 'fire' }), applyToPrefab('torch')])
  expect(insideOf(b, 'other')).toMatchObject([{ name: 'fire', position: [7, 0, 0] }])
  await expect.poll(() => stock.map('prefabLinks').get(theirs.flame).overrides).toEqual(['placements.position'])
})

test('an apply is one line of activity, and a revert takes it from instances that were placed since', async () => {
  const { a, b, as, prefab, watchA } = await openTorches()
  const revert = await watchA()
  await as(a, [paint('flame', '#00ff00'), named('box', 'soot', { parent: 'torch' })])
  await as(a, applyToPrefab('torch'))
  const { edits } = await b.review.activity()
  expect(edits.map(({ actions }) => describeActions(actions))).toEqual([
    'applied changes to “torch”',
    expect.stringContaining('soot'),
    'added “torch”',
    'made the prefab “torch”',
    'added “torch”',
  ])

  await as(b, placePrefab(prefab, { id: 'late' }))
  expect((await revert()).conflicts).toEqual([])
  for (const root of ['torch', 'other', 'late']) {
    expect(insideOf(b, root).map(({ content }) => content)).toEqual([{ kind: 'box' }, { kind: 'box' }])
    expect(b.scene.overrides(root)).toEqual([])
  }
})

test('an apply that would pass a limit is refused whole, by the room too', async () => {
  const { a, b, as, reunite, refused, prefab } = await openTorches()
  const { entities } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { entities }))
  Object.assign(LIMITS, { entities: 11 })
  await as(a, named('box', 'soot', { parent: 'torch' }))
  a.disconnect()
  expect(a.run(applyToPrefab('torch')).ok).toBe(true)
  await as(b, placePrefab(prefab))
  const before = b.scene.all()
  expect(b.run(applyToPrefab('torch'))).toMatchObject({ code: 'limit' })
  await reunite()
  expect([refused.map(({ code }) => code), a.scene.all()]).toEqual([['limit'], before])
})

test('a model in a prefab follows its file, is swapped as an override, and is one mesh in a .glb', async () => {
  const { studio, a, b, as, reunite, prefab, http } = await openTorches()
  const upload = (name, ...names) =>
    a.models.upload(
      `${name}.glb`,
      crateGlb({ nodes: names.map((name) => ({ name, mesh: 0 })), scenes: [{ nodes: names.map((_, at) => at) }] }),
    )
  const [first, second, lamp] = [
    await upload('Cage', 'Bars', 'Hook'),
    await upload('Cage', 'Bars', 'Door'),
    await upload('Lamp', 'Bulb'),
  ]
  await as(a, [placeModel(first, { id: 'cage', parent: 'torch' }), applyToPrefab('torch')])
  const { file } = await http.exportScene(studio.scene, { format: 'gltf' })
  const { nodes } = JSON.parse(await file.text())
  for (const name of ['Bars', 'stick']) {
    const meshes = nodes.filter((node) => node.name === name).map(({ mesh }) => mesh)
    expect(meshes).toEqual([expect.any(Number), meshes[0]])
  }

  a.disconnect()
  a.run(placePrefab(prefab, { id: 'late' }))
  await as(b, replaceModel(first, second))
  await reunite()
  const expectAll = (...names) => {
    for (const root of ['torch', 'other', 'late'])
      expect([namesIn(b, root), b.scene.overrides(root)]).toEqual([['stick', 'flame', ...names], []])
  }
  expectAll('Cage', 'Bars', 'Door')

  await as(a, swap('cage', lamp))
  expect(b.scene.overrides('torch')).toMatchObject([{ field: 'contents' }, { field: 'names' }])
  await as(a, revertToPrefab('torch'))
  expectAll('Cage', 'Bars', 'Door')
  await as(a, [swap('cage', lamp), applyToPrefab('torch')])
  expectAll('Lamp', 'Bulb')
})

test('a paste into another scene brings the prefab, and a viewer without history has it too', async () => {
  const { studio, a, prefab } = await openTorches()
  const far = await studio.join('Far', { token: ADMIN, scene: await studio.createScene() })
  far.run([paste(a.copy('torch').text), paste(a.copy('other').text), placePrefab(prefab)])
  await far.saved()
  expect([far.scene.prefabs(), far.scene.instances(prefab).length]).toEqual([[{ id: prefab, name: 'torch' }], 3])

  const viewer = await studio.join('Viewer', { role: 'viewer' })
  a.run([paint('flame', '#00ff00'), applyToPrefab('torch'), paint('flame', '#0000ff')])
  await expect.poll(() => viewer.scene.overrides('torch')).toMatchObject([{ value: '#0000ff', prefabValue: '#00ff00' }])
})

test('scene text keeps overrides, and comes back as the same bytes', async () => {
  const { studio, a, as, http } = await openTorches()
  await as(a, [update('flame', { position: [1 / 3, 0, 0], rotation: [0, -0.6, 0, -0.8] }), applyToPrefab('torch')])
  await as(a, [paint('flame', '#00ff00'), remove('stick')])
  const { file } = await http.exportScene(studio.scene, { format: 'json' })
  const { id } = await http.importAsScene([{ path: 'Test.json', file }])
  expect(await (await http.exportScene(id, { format: 'json' })).file.text()).toBe(await file.text())
})

test('a library’s newer prefab is an update to take, which keeps overrides', async () => {
  const { studio, a, as, prefab, http } = await openTorches()
  const scene = await studio.createScene()
  await http.linkLibrary(scene, { scene: studio.scene })
  const library = async () => (await http.listLibraries(scene)).libraries[0]
  const level = await studio.join('Level', { token: ADMIN, scene })
  const refused = record(level, 'refused')
  const index = new LibraryIndex(await library())
  level.run(withBorrowed(index.borrowed(index.items[0]), placePrefab(prefab, { id: 'here' })))
  level.run(paint(partOf(level, 'here', 'flame').id, '#0000ff'))
  expect(updatesFrom(level.scene, await library())).toEqual([])

  await as(a, [
    paint('flame', '#00ff00'),
    update('flame', { name: 'fire' }),
    remove('stick'),
    named('box', 'soot', { parent: 'torch' }),
    applyToPrefab('torch'),
  ])
  level.run(updatesFrom(level.scene, await library()).map(takeUpdate))
  await level.saved()
  expect(insideOf(level, 'here')).toMatchObject([{ name: 'fire', content: { color: '#0000ff' } }, { name: 'soot' }])
  level.undo()
  await level.saved()
  expect([namesIn(level, 'here'), refused]).toEqual([['stick', 'flame'], []])
})

test('a library’s outer prefab goes on following the scene’s copy of the inner one', async () => {
  const { studio, a, as, http } = await openTorches()
  const { prefab: gate } = a.run(makePrefab('other', { name: 'Gate' }))
  await as(a, [])
  const scene = await studio.createScene()
  await http.linkLibrary(scene, { scene: studio.scene })
  const library = async () => (await http.listLibraries(scene)).libraries[0]
  const level = await studio.join('Level', { token: ADMIN, scene })
  const index = new LibraryIndex(await library())
  level.run(withBorrowed(index.borrowed(index.get({ map: 'prefabs', id: gate })), placePrefab(gate, { id: 'here' })))

  await as(a, [paint('flame', '#00ff00'), applyToPrefab('torch')])
  const colors = []
  for (const name of ['Gate', 'torch']) {
    level.run(takeUpdate(updatesFrom(level.scene, await library()).find((each) => each.name === name)))
    colors.push(partOf(level, 'here', 'flame').content.color)
  }
  expect(colors).toEqual([undefined, '#00ff00'])
})
