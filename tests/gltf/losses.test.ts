// What cannot be carried is kept after all, or is named.
import { readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { LIMITS } from '@manyhands/protocol'
import { placeModel, remove, update } from '@manyhands/sdk'
import { addExportCommand } from '@manyhands/server/cli/export.ts'
import { exportFile } from '@manyhands/server/features/gltf/export/export-file.ts'
import { expect, onTestFinished, test, vi } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { ADMIN } from '../support/studio.ts'
import { jsonOf } from './support/content.ts'
import { robotFiles } from './support/fixtures.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

const { Command } = createRequire(new URL('../../apps/server/', import.meta.url))('commander')

const nested = (depth) => JSON.parse('['.repeat(depth) + ']'.repeat(depth))
const crateWith = (...extras) =>
  crateGlb({
    scenes: [{ nodes: [...extras.keys()] }],
    nodes: extras.map((each, index) => ({ name: `Crate ${index}`, mesh: 0, extras: each })),
  })

/** Runs `manyhands export` in this process, and gives what it printed. */
async function exportAsText({ url, scene }, ...flags) {
  const folder = await folderWith({ 'level.json': 'the last good one' })
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  onTestFinished(() => printed.mockRestore())
  const program = new Command()
  addExportCommand(program)
  const args = ['export', scene, '--out', join(folder, 'level.json'), '--server', url, '--token', ADMIN, ...flags]
  const failure = await program.parseAsync(args, { from: 'user' }).then(
    () => undefined,
    ({ message }) => message,
  )
  return { folder, failure, printed: printed.mock.calls.join('\n') }
}

test('properties join extras that were too large, and replace those that are no object with a note', async () => {
  const { place, run, idOf, export: exported } = await openWorkshop()
  const large = { text: 'x'.repeat(300_000) }
  await place({ 'Odd.glb': crateWith(large, 'a note', [1]) })
  run(['Crate 0', 'Crate 1'].map((name) => update(idOf(name), { properties: { hp: 3 } })))

  const { bytes, notes } = await exported()

  expect(jsonOf(bytes).nodes.map(({ extras }) => extras)).toEqual([{ ...large, hp: 3 }, { hp: 3 }, [1]])
  expect(notes).toEqual([expect.stringMatching(/not objects.*: “Crate 1”\.$/)])
})

test('a skin that no mesh uses is kept, or is reported once it lacks a joint', async () => {
  const { place, run, idOf, export: exported } = await openWorkshop()
  await place(robotFiles(({ skins }) => void skins.push({ name: 'Spare', joints: [1, 2] })))
  run(remove(idOf('Body')))
  expect(jsonOf((await exported()).bytes).skins).toMatchObject([
    { joints: [0, 1, 2] },
    { name: 'Spare', joints: [1, 2] },
  ])

  run(remove(idOf('Hand')))
  expect((await exported()).notes).toContainEqual(expect.stringMatching(/these skins.*“Robot 0”, “Spare”/))
})

test('the first buffer’s name and extras are kept, and those that differ are reported', async () => {
  const { place, upload, export: exported } = await openWorkshop()
  const labels = { name: 'Geometry', extras: { baked: true } }
  const robot = robotFiles(({ buffers }) => {
    Object.assign(buffers[0], labels)
    buffers.push({ name: 'Second', uri: 'robot.bin', byteLength: 4 })
  })
  expect((await upload(robot)).notes).toContainEqual(expect.stringMatching(/one buffer.*“buffers\[1].name”\.$/))
  await place(robot)
  await place({ 'Crate.glb': crateGlb({ buffers: [{ name: 'Cube', byteLength: 432 }] }) })

  for (const format of ['glb', 'gltf']) {
    const { bytes, notes } = await exported({ format })
    expect((format === 'glb' ? jsonOf(bytes) : JSON.parse(String(bytes))).buffers).toMatchObject([labels])
    expect(notes).toContainEqual(expect.stringMatching(/^“Crate”.*“buffers\[0].name”\.$/))
  }
})

test('JSON as deep as an import takes can be exported, and deeper is refused by name', async () => {
  const { place, upload, export: exported } = await openWorkshop()
  await expect(upload({ 'Deep.glb': crateWith(nested(254)) })).rejects.toThrow(/“Deep.glb” nests its JSON too deeply/)
  await place({ 'Deep.glb': crateWith(nested(253)) })
  expect(jsonOf((await exported()).bytes).nodes[0].extras).toEqual(nested(253))
})

test('a stored file that is damaged or lost fails the export by name, unless what is left is asked for', async () => {
  const { studio, room, upload, place, run, export: exported } = await openWorkshop()
  const file = { 'Gone.glb': crateWith({ gone: true }) }
  const model = await upload(file)
  run(placeModel(model))
  await place({ 'Crate.glb': crateGlb() })
  await room.saved()
  const stored = join(studio.folder, 'assets', model.hash)
  const get = (path) => studio.request('GET', `/api/scenes/${studio.scene}/${path}`)
  const note = /lost the files.*: “Gone”\.$/

  for (const damage of [() => writeFile(stored, file['Gone.glb'].subarray(0, 99)), () => rm(stored)]) {
    await damage()
    for (const format of ['glb', 'zip']) {
      await expect(exported({ format })).rejects.toThrow('lost the file of “Gone”')
      expect((await exported({ format, partial: true })).notes[0]).toMatch(note)
    }
    const { folder, failure } = await exportAsText(studio)
    expect(failure).toMatch(/“Gone”.*--partial/)
    expect([await readdir(folder), await readFile(join(folder, 'level.json'), 'utf8')]).toEqual([
      ['level.json'],
      'the last good one',
    ])
  }

  expect((await get('export.glb')).status).toBe(424)
  expect((await get('export.glb?partial=true')).headers.get('etag')).toBe(null)
  expect((await get(`assets/${model.hash}`)).status).toBe(404)
  const { folder, printed } = await exportAsText(studio, '--partial')
  expect(printed).toMatch(note)
  expect(await readdir(join(folder, 'assets'))).toEqual([expect.stringMatching(/^Crate-/)])

  await upload(file)
  expect((await exported()).notes).toEqual([])
})

test('an export that is too large to import back says so', async () => {
  const { studio, room, place } = await openWorkshop()
  await place(robotFiles())
  await room.saved()
  const { modelBytes } = LIMITS
  onTestFinished(() => void Object.assign(LIMITS, { modelBytes }))

  Object.assign(LIMITS, { modelBytes: 4000 })
  expect((await exportAsText(studio)).printed).toContain('cannot be imported back')

  Object.assign(LIMITS, { modelBytes: 50 })
  const scene = { name: 'Empty', entities: [], assets: {}, deletedModels: {} }
  for (const format of ['zip', 'glb']) {
    const file = await exportFile(scene, new Map(), { format })
    expect(file).toMatchObject({ importable: false, notes: [expect.stringContaining('cannot be imported back')] })
  }
})

test('keys and chunks that glTF does not define are named', async () => {
  const { upload, run, export: exported } = await openWorkshop()
  const glb = Buffer.concat([crateGlb({ studioNotes: 'final' }), Buffer.from('\x04\0\0\0LOD\0data', 'latin1')])
  glb.writeUInt32LE(glb.length, 8)

  const model = await upload({ 'Odd.glb': glb })
  run(placeModel(model))

  expect(model.notes).toEqual(
    expect.arrayContaining([expect.stringMatching(/keys.*“studioNotes”/), expect.stringMatching(/chunks.*“LOD”/)]),
  )
  expect((await exported()).notes).toEqual([expect.stringContaining('“studioNotes”')])
})
