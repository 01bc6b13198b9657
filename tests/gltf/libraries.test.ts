// One scene that uses another's models and component types.
import { editCards, placeImport, takeUpdate, updatesFrom } from '@manyhands/scene'
import { defineComponent, placeModel, remove, replaceModel, setComponent } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { jsonOf } from './support/content.ts'
import { trianglesGlb } from './support/fixtures.ts'
import { openWorkshop, uploadOf } from './support/workshop.ts'

/** A level whose editor has linked a kit, by a viewer's link to it. */
async function openLinked() {
  const kit = await openWorkshop()
  const { studio, http } = kit
  const [library, kitLink] = [studio.scene, await studio.link('viewer')]
  const files = { 'wall.glb': crateGlb(), 'floor.glb': trianglesGlb(['Tile']) }
  kit.run(placeImport(await http.importFiles(library, uploadOf(files)), { place: false }))
  await kit.room.saved()

  const level = await openWorkshop()
  const [scene, { token }] = [studio.scene, await studio.link('editor')]
  const editor = new HttpClient(studio.url, token)
  await editor.linkLibrary(scene, { scene: library, token: kitLink.token })
  const modelOf = async ({ room }, name) => (await room.models.list()).find((model) => model.name === name)
  const listed = async () => (await editor.listLibraries(scene)).libraries[0]
  const updates = async () => {
    await kit.room.saved()
    return updatesFrom(level.room.scene, await listed())
  }
  return { studio, http, kit, level, library, scene, kitLink, token, editor, modelOf, listed, updates }
}

test('a library’s model is copied in when it is used, and outlives the link and the library', async () => {
  const { http, level, library, scene, kitLink, modelOf, listed } = await openLinked()
  const wall = await modelOf(level, 'wall')
  level.run([placeModel(wall), placeModel(wall)])
  expect((await level.room.models.list()).map(({ name, borrowed }) => [name, Boolean(borrowed)])).toEqual([
    ['wall', false],
    ['floor', true],
  ])

  await http.revokeLink(library, kitLink.id)
  expect(await listed()).toMatchObject({ name: 'Test', problem: expect.stringMatching(/revoked/), resources: [] })
  await http.linkLibrary(scene, { scene: library })
  expect((await listed()).resources).toHaveLength(2)
  await http.deleteScene(library, { forGood: true })
  expect(await listed()).toMatchObject({ problem: expect.stringMatching(/deleted/), resources: [] })
  expect(jsonOf((await level.export()).bytes).meshes).toHaveLength(1)
  await http.unlinkLibrary(scene, library)
  expect(await listed()).toBeUndefined()
})

test('linking opens neither scene to the other’s links, and offers nothing of the library’s history', async () => {
  const { studio, kit, library, scene, kitLink, token, editor, listed } = await openLinked()
  const secret = await kit.room.models.upload('secret.glb', trianglesGlb(['Secret']))
  kit.run(remove(...kit.run(placeModel(secret))))
  await kit.room.saved()
  const statusOf = async (method, path, token, body) =>
    (await studio.request(method, `/api/scenes/${path}`, { token, body })).status

  expect(JSON.stringify(await listed())).not.toContain('secret')
  expect(await statusOf('GET', `${scene}/assets/${secret.hash}`, token)).toBe(404)
  expect(await statusOf('GET', library, token)).toBe(403)
  expect(await statusOf('GET', scene, kitLink.token)).toBe(403)
  expect(await statusOf('GET', `${scene}/libraries`, (await studio.link('viewer')).token)).toBe(403)
  expect(await statusOf('POST', `${scene}/libraries`, token, { scene })).toBe(400)
  await editor.unlinkLibrary(scene, library)
  for (const body of [{ scene: library }, { scene: library, token: 'mh_wrong' }]) {
    expect(await statusOf('POST', `${scene}/libraries`, token, body)).toBe(403)
  }
})

test('two people who use a model at once make one copy of it', async () => {
  const { studio, level, modelOf } = await openLinked()
  const [wall, bo] = [await modelOf(level, 'wall'), await studio.join('Bo')]
  bo.disconnect()
  level.run(placeModel(wall))
  bo.run(placeModel(wall))
  await Promise.all([level.room.saved(), bo.reconnect()])
  await bo.saved()

  const roots = bo.scene.all().filter(({ content }) => content.kind === 'model')
  expect(roots.map(({ content }) => content.asset)).toEqual([wall.asset, wall.asset])
})

test('an update takes what the library changed, keeps what the level did, and is one undo step', async () => {
  const { kit, level, modelOf, updates } = await openLinked()
  const [root] = level.run(placeModel(await modelOf(level, 'wall')))
  const current = await level.room.models.of(root)
  level.run(editCards([{ map: 'assets', id: current.asset }], { category: 'Mine' }))
  expect(await updates()).toEqual([])

  const next = await kit.room.models.upload('wall.glb', trianglesGlb(['Crate', 'Hinge']))
  kit.run(replaceModel(await modelOf(kit, 'wall'), next))
  const [update] = await updates()
  expect(update).toMatchObject({ name: 'wall', fields: [{ field: 'hash', isChangedHere: false }] })
  expect((await level.room.models.of(root)).hash).toBe(current.hash)

  level.run([replaceModel(current, next), takeUpdate(update)])
  expect(await level.room.models.of(root)).toMatchObject({ hash: next.hash, category: 'Mine' })
  expect([level.named('Hinge').length, await updates()]).toEqual([1, []])
  level.room.undo()
  expect([level.named('Hinge').length, level.named('Lid').length, await updates()]).toEqual([0, 1, [update]])
  await level.room.saved()
})

test('a model brings the component types that it needs, and a type of the level’s own stands for its namesake', async () => {
  const { kit, level, modelOf, updates } = await openLinked()
  const fields = { health: { type: 'int', default: 1 }, loot: { type: 'bool' } }
  const model = await modelOf(kit, 'wall')
  kit.run([defineComponent('breakable', { fields }), defineComponent('cover', { fields })])
  kit.run(['breakable', 'cover'].map((type) => setComponent({ model }, type, { health: 9 })))
  await kit.room.saved()
  level.run(defineComponent('cover', { fields: { height: { type: 'int', default: 2 } } }))

  const [root] = level.run(placeModel(await modelOf(level, 'wall')))
  expect(level.room.scene.get(root).components).toEqual({
    breakable: { health: 9, loot: false },
    cover: { height: 2, health: 9 },
  })

  level.run(setComponent(root, 'breakable', { loot: true }))
  kit.run(defineComponent('breakable', { fields: { health: fields.health, armour: { type: 'int', default: 3 } } }))
  const all = await updates()
  expect(all).toMatchObject([{ name: 'breakable', warning: expect.stringMatching(/lose.*loot/) }])
  level.run(all.map(takeUpdate))
  await level.room.saved()
  expect(level.room.scene.get(root).components.breakable).toEqual({ health: 9, armour: 3 })
  expect(await updates()).toEqual([])
})
