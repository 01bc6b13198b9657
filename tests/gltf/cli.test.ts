import { readdir, readFile, symlink } from 'node:fs/promises'
import { join } from 'node:path'
import { add } from '@manyhands/sdk'
import { gatherFiles } from '@manyhands/server/cli/gather-files.ts'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { jsonOf } from './support/content.ts'
import { inFolder, png, robotFiles } from './support/fixtures.ts'
import { manyhands, runProgram } from './support/processes.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

test('a model goes in, out as text with its assets, and in again as the same scene', async () => {
  const { studio, room, run } = await openWorkshop()
  const giant = crateGlb({ nodes: [{ name: 'Giant', mesh: 0, scale: [90, 180, 90] }] })
  const folder = await folderWith({ ...inFolder('kit', robotFiles()), 'kit/Giant.glb': giant })
  run(add({ name: 'Secret', content: { kind: 'box' }, hidden: true }))
  const [text, glb] = [join(folder, 'out/level.json'), join(folder, 'Level.GLB')]

  const added = await manyhands(studio, ['import', join(folder, 'kit'), '--scene', studio.scene])
  expect(added).toMatchObject({ code: 0, stdout: `${studio.scene}\n` })
  expect(added.stderr).toMatch(/“Giant” measures 90 × 180 × 90 m.*--unit cm/)
  await expect.poll(() => room.scene.all().map(({ name }) => name)).toContain('Hand')

  const [asText, asGlb] = await Promise.all([
    manyhands(studio, ['export', studio.scene, '--out', text]),
    manyhands(studio, ['export', studio.scene], { MANYHANDS_OUT: glb, MANYHANDS_HIDDEN: 'false' }),
  ])
  expect(asText).toEqual({ code: 0, stdout: '', stderr: '' })
  expect(await readdir(join(folder, 'out/assets'))).toEqual([
    expect.stringMatching(/^Giant-/),
    expect.stringMatching(/^Robot-/),
  ])
  expect(asGlb.stderr).toMatch(/^Note: These are hidden.*“Secret”/)
  expect(jsonOf(await readFile(glb)).asset.copyright).toBe('© Robot Works')

  const { stdout } = await manyhands(studio, ['import', text])
  expect(await studio.entities(stdout.trim())).toEqual(await studio.entities())
})

test('a failure is one line, and leaves nothing behind', async () => {
  const { studio, state } = await openWorkshop()
  const folder = await folderWith({ 'Cut.glb': crateGlb().subarray(0, 99), 'taken.glb/x': '' })
  const before = await state()

  const failures = [
    [['import', join(folder, 'Cut.glb')], '“Cut.glb” is truncated'],
    [['import', join(folder, 'Gone.glb')], 'there is no such file or folder'],
    [['export', studio.scene, '--out', join(folder, 'a/b.glb'), '--token', 'wrong'], 'not valid'],
    [['export', studio.scene, '--out', join(folder, 'taken.glb')], 'it is a folder'],
  ]
  const results = await Promise.all(failures.map(([args]) => manyhands(studio, args)))

  expect(results).toEqual(
    failures.map(([, cause]) => ({ code: 1, stdout: '', stderr: expect.stringMatching(`^.*${cause}.*\n$`) })),
  )
  expect(await state()).toEqual(before)
  expect(await readdir(folder)).toEqual(['Cut.glb', 'taken.glb'])
})

test('the CLI sends the files that a model names, and none from outside its folder', async () => {
  const model = robotFiles(({ images }) => {
    images[0].uri = 'TEXTURES\\Old%20Paint.png'
    images.push({ uri: '../private.png' }, { uri: 'up/private.png' })
  })
  const folder = await folderWith({
    ...inFolder('robot', model),
    'robot/Robot.blend': 'BLENDER',
    'private.png': png(1),
  })
  await symlink(folder, join(folder, 'robot/up'), 'junction')

  for (const target of ['robot', 'robot/Robot.gltf']) {
    expect((await gatherFiles(join(folder, target))).files.map(({ path }) => path)).toEqual(Object.keys(model))
  }
})

test('a folder’s side files are found by name, and all that is left out is reported', async () => {
  const { studio } = await openWorkshop()
  const model = robotFiles(({ images }) => {
    images[0].uri = 'C:\\Users\\Ana\\Old Paint.png'
  })
  const folder = await folderWith({ ...inFolder('kit', model), 'kit/old/Chair.fbx': '; FBX', 'a.glb': crateGlb() })
  await symlink(join(folder, 'a.glb'), join(folder, 'kit/b.glb'))

  const { code, stderr } = await manyhands(studio, ['import', join(folder, 'kit')])

  expect(code).toBe(0)
  expect(stderr).toContain('“textures/old paint.png” was taken for')
  expect(stderr).toContain('left out: “old/Chair.fbx”.')
  expect(stderr).toContain('not followed: “b.glb”.')
  await expect(gatherFiles(join(folder, 'kit/old'))).rejects.toThrow('only “Chair.fbx”')
})

test('the example script scatters 500 props into a live scene', async () => {
  const { studio, room, named } = await openWorkshop()
  const model = join(await folderWith({ 'Prop.glb': crateGlb() }), 'Prop.glb')
  const scatter = (...args) => runProgram('examples/scatter-props/scatter.js', studio, [studio.scene, ...args])

  for (const result of await Promise.all([scatter(), scatter(model)])) {
    expect(result).toMatchObject({ code: 0, stdout: 'Scattered 500 props.\n' })
  }

  await expect.poll(() => ['Shrub', 'Prop', 'Lid'].map((name) => named(name).length)).toEqual([500, 500, 500])
  expect(room.scene.count('assets')).toBe(1)
})
