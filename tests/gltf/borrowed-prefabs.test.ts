import { LibraryIndex, withBorrowed } from '@manyhands/scene'
import { makePrefab, placePrefab, remove } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { trianglesGlb } from './support/fixtures.ts'
import { openWorkshop } from './support/workshop.ts'

test('a link without history sees a library’s prefab, and its model, only while it is placed', async () => {
  const kit = await openWorkshop()
  const { studio, http } = kit
  const library = studio.scene
  const root = await kit.place({ 'Room.glb': trianglesGlb(['Wall']) })
  const [{ hash }, { prefab }] = [await kit.room.models.of(root), kit.room.run(makePrefab(root))]
  await kit.room.saved()

  const { room, run } = await openWorkshop()
  await http.linkLibrary(studio.scene, { scene: library })
  const index = new LibraryIndex((await http.listLibraries(studio.scene)).libraries[0])
  const [instance] = run(withBorrowed(index.borrowed(index.get({ map: 'prefabs', id: prefab })), placePrefab(prefab)))
  const { token } = await studio.link('viewer')
  const viewer = await studio.join('Viewer', { token })
  const get = (path) => studio.request('GET', `/api/scenes/${studio.scene}/${path}`, { token })
  const seen = async () => ({
    file: (await get(`assets/${hash}`)).status,
    inText: Object.keys((await get('export.json')).body.assets).length,
    bySocket: [...viewer.scene.ids('prefabs')].length,
  })
  await expect.poll(seen).toEqual({ file: 200, inText: 1, bySocket: 1 })

  room.run(remove(instance))

  await expect.poll(seen).toEqual({ file: 404, inText: 0, bySocket: 0 })
})
