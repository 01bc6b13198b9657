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

  const sentFor = async (target) => (await gatherFiles(join(folder, target))).files.map(({ path }) => path)
  expect(await sentFor('robot')).toEqual(Object.keys(inFolder('robot', model)))
  expect(await sentFor('robot/Robot.gltf')).toEqual(Object.keys(model))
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
  expect(stderr).toContain('“kit/textures/old paint.png” was taken for')
  expect(stderr).toContain('left out: “old/Chair.fbx”.')
  expect(stderr).toContain('not followed: “b.glb”.')
  await expect(gatherFiles(join(folder, 'kit/old'))).rejects.toThrow('only “Chair.fbx”')
})

test('for one file, the CLI looks only where it points and beside it, and takes no other model’s buffer', async () => {
  const { 'robot.bin': bin, 'Robot.gltf': other } = robotFiles()
  const { 'Robot.gltf': vase } = robotFiles(({ buffers, images }) => {
    buffers[0].uri = 'C:/export/robot.bin'
    images[0].uri = 'C:/export/clay.png'
    images[1].uri = 'scan.png'
  })
  const files = { 'vase.gltf': vase, 'robot.bin': bin, 'clay.png': png(1), 'private/scan.png': png(2) }
  const sent = async (more) =>
    (await gatherFiles(join(await folderWith({ ...files, ...more }), 'vase.gltf'))).files.map(({ path }) => path)

  expect(await sent({})).toEqual(['vase.gltf', 'robot.bin', 'clay.png'])
  expect(await sent({ 'other.gltf': other })).toEqual(['vase.gltf', 'clay.png'])
  expect(await sent({ 'robot.bin': Buffer.concat([bin, bin]) })).toEqual(['vase.gltf', 'clay.png'])
})

test('the CLI lists scenes, makes links, and takes a link in place of a scene and a token', async () => {
  const { studio, http } = await openWorkshop()
  const folder = await folderWith({ 'Crate.glb': crateGlb() })
  const noSettings = { MANYHANDS_TOKEN: undefined, MANYHANDS_SERVER: undefined }

  const [listed, made] = await Promise.all([
    manyhands(studio, ['scenes']),
    manyhands(studio, ['link', studio.scene, '--role', 'editor', '--label', 'Build', '--expires', '2h']),
  ])
  expect(listed.stdout).toMatch(new RegExp(`^${studio.scene}\towner\t\\S+\tTest$`, 'm'))
  const { role, expiresAt } = (await http.listLinks(studio.scene)).links.find(({ label }) => label === 'Build')
  expect([role, Math.round((Date.parse(expiresAt) - Date.now()) / 3_600_000)]).toEqual(['editor', 2])

  const link = made.stdout.trim()
  expect((await manyhands(studio, ['import', join(folder, 'Crate.glb'), '--scene', link], noSettings)).code).toBe(0)
  const out = ['--out', join(folder, 'level.glb')]
  const [exported, elsewhere] = await Promise.all([
    manyhands(studio, ['export', link, ...out], noSettings),
    manyhands(studio, ['export', link.split('#')[0], ...out], { MANYHANDS_SERVER: undefined }),
  ])
  expect([exported.code, jsonOf(await readFile(out[1])).nodes[0].name]).toEqual([0, 'Crate'])
  expect(elsewhere).toMatchObject({ code: 1, stderr: expect.stringContaining('The link has no token') })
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
