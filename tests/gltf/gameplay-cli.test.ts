import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { add, defineComponent, placeModel, setComponent } from '@manyhands/sdk'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { manyhands } from './support/processes.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

const TYPES = {
  start: { icon: 'flag', atLeast: 1, atMost: 1, fields: {} },
  enemy: { fields: { health: { type: 'int', min: 1, default: 100 }, kind: { type: 'enum', options: ['orc', 'imp'] } } },
}

test('types load from a file as one edit, and lose values only when told to', async () => {
  const { studio, room, run } = await openWorkshop()
  const narrower = { enemy: { fields: { hp: { type: 'int', was: 'health' } } }, boss: {} }
  const folder = await folderWith({ 'a.json': JSON.stringify(TYPES), 'b.json': JSON.stringify(narrower) })
  const load = (file, ...flags) => manyhands(studio, ['types', studio.scene, '--load', join(folder, file), ...flags])

  expect(await load('a.json')).toEqual({ code: 0, stdout: 'added\tstart\nadded\tenemy\n', stderr: '' })
  await expect.poll(() => room.scene.componentTypes()).toEqual(TYPES)
  const [orc] = run(add({ content: { kind: 'box' }, components: { enemy: { health: 5, kind: 'imp' } } }))
  await room.saved()

  const refusal = '1 entity would lose values of “enemy.kind”. To go ahead, give --discard.\n'
  expect(await load('b.json')).toEqual({ code: 1, stdout: '', stderr: refusal })
  expect(JSON.parse((await manyhands(studio, ['types', studio.scene])).stdout)).toEqual(TYPES)
  expect(await load('b.json', '--discard')).toMatchObject({ code: 0, stderr: expect.stringContaining('“start”') })
  await expect.poll(() => room.scene.get(orc).components).toEqual({ enemy: { hp: 5 } })
})

test('check fails a build until the scene is mended, for a viewer too', async () => {
  const { studio, http, room, run, upload } = await openWorkshop()
  const file = { 'Crate.glb': crateGlb() }
  const model = await upload(file)
  const [crate] = run([placeModel(model), defineComponent('start', TYPES.start)])
  await room.saved()
  await rm(join(studio.folder, 'assets', model.hash))
  const { url } = await http.createLink(studio.scene, { role: 'viewer' })

  expect(await manyhands(studio, ['check', url])).toEqual({
    code: 1,
    stdout:
      'too-few\t\tThe scene has no “start”, and needs exactly 1.\n' +
      `missing-model\t${crate}\tThe file of the model “Crate” is missing or damaged. Import it again.\n`,
    stderr: '2 problems.\n',
  })
  await upload(file)
  run(setComponent(crate, 'start'))
  await room.saved()
  expect(await manyhands(studio, ['check', url, '--json'])).toEqual({ code: 0, stdout: '[]\n', stderr: '' })
})
