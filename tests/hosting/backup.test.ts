import { existsSync } from 'node:fs'
import { cp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { remove } from '@manyhands/sdk'
import { backUpTo, restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { expect, test, vi } from 'vitest'
import { joinStock, stockClient } from '../support/clients.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'
import { liveIn, portraitOf } from './support/lived-in.ts'
import { contentsOf, manyhands, scratchFolder } from './support/operator.ts'

// Each command is a process that first compiles its sources.
vi.setConfig({ testTimeout: 180_000 })

async function backedUp() {
  const [studio, file] = [await openStudio(), join(await scratchFolder(), 'backup.zip')]
  const life = await liveIn(studio)
  await backUpTo(file, { data: studio.folder })
  return { studio, file, ...life }
}

test('a running server’s backup restores to the same scenes, models, links, history and comments', async () => {
  const [studio, folder] = [await openStudio(), await scratchFolder()]
  const { room, link, crate, checkpoint } = await liveIn(studio, { moves: 110 })
  const original = await portraitOf(studio.url, ADMIN)
  const [file, data] = [join(folder, 'backup.zip'), join(folder, 'data')]

  const made = await manyhands(['backup', '--data', studio.folder, '--out', file])
  expect(made).toEqual({ code: 0, stdout: `Backed up 3 scenes and 1 model to ${file}\n`, stderr: '' })
  expect(await manyhands(['restore', file, '--data', data])).toMatchObject({ code: 0, stderr: '' })

  const restored = await openStudio({ data })
  await restored.request('DELETE', `/api/scenes/${restored.scene}`)
  expect(await portraitOf(restored.url, ADMIN)).toEqual(original)
  const again = await restored.join('Ada', { token: link.token, scene: studio.scene })
  expect(again.scene.get(crate)).toEqual(room.scene.get(crate))
  await again.review.restore(checkpoint)
  await expect.poll(() => again.scene.get(crate).position).toEqual([0, 0, 0])
})

test('a backup that is made amid edits holds one moment, in which the history leads to the document', async () => {
  const [studio, folder] = [await openStudio(), await scratchFolder()]
  const room = await studio.join('Busy')
  const [file, data] = [join(folder, 'backup.zip'), join(folder, 'data')]
  let made: { code: number } | undefined
  manyhands(['backup', '--data', studio.folder, '--out', file]).then((result) => {
    made = result
  })
  while (!made) {
    addBox(room, 'Box')
    await room.saved()
  }

  expect(made.code).toBe(0)
  await restoreFrom(file, { data }, {})
  const restored = await openStudio({ data })
  const { body: scene } = await restored.request('GET', `/api/scenes/${studio.scene}`)
  const { body: activity } = await restored.request('GET', `/api/scenes/${studio.scene}/activity?limit=1`)
  expect(scene.entities).toHaveLength(activity.edits[0].number)
})

test('clients left open across a restore do not bring the damage back, and ours keep their unsent edits', async () => {
  const { studio, file, room, crate } = await backedUp()
  const stock = await joinStock(studio)
  const before = await studio.entities()
  addBox(room, 'Damage')
  room.run(remove(crate))
  await room.saved()
  await expect.poll(() => stock.map('trashed').get(crate)).toBe(true)

  await studio.stop()
  addBox(room, 'Unsent')
  await restoreFrom(file, { data: studio.folder }, { overwrite: true })
  await studio.restart()
  await room.saved()

  // Its link was made after the backup.
  await expect.poll(() => stock.closes.at(-1).code).toBe(4401)
  const sameDocument = stockClient(studio, ADMIN, stock.doc)
  await expect.poll(() => sameDocument.closes.at(-1)?.code).toBe(4409)
  expect(await studio.entities()).toEqual({ ...before, Unsent: expect.anything() })
  expect(
    room.scene
      .all()
      .map(({ name }) => name)
      .sort(),
  ).toEqual([...Object.keys(before), 'Unsent'].sort())
})

test('a restore replaces nothing under a running server, nor without --overwrite', async () => {
  const { studio, file } = await backedUp()
  await expect(restoreFrom(file, { data: studio.folder }, { overwrite: true })).rejects.toThrow('server is using it')
  const newer = await studio.createScene('Newer')
  await studio.stop()

  await expect(restoreFrom(file, { data: studio.folder }, {})).rejects.toThrow('add --overwrite')

  await studio.restart()
  expect((await studio.request('GET', `/api/scenes/${newer}`)).status).toBe(200)
})

test('a damaged backup, or one from a newer version, changes nothing', async () => {
  const { studio, file } = await backedUp()
  const original = await portraitOf(studio.url, ADMIN)
  // A copy, which SQLite cannot still be closing.
  const occupied = await scratchFolder()
  await cp(studio.folder, occupied, { recursive: true })
  const [good, untouched] = [await readFile(file), await contentsOf(occupied)]
  const files = unzipSync(good)
  const model = Object.keys(files).find((name) => name.startsWith('assets/'))
  const flipped = (at) => good.map((byte, index) => (index === at ? byte ^ 4 : byte))
  const cases = [
    [good.subarray(0, good.length >> 1), 'damaged'],
    [Buffer.alloc(0), 'damaged'],
    [flipped(good.indexOf('tables/edits.jsonl') + 400), 'damaged'],
    [zipSync({ ...files, [model]: strToU8('another') }), 'has changed'],
    [zipSync({ ...files, 'tables/comments.jsonl': strToU8('') }), 'rows of comments are missing'],
    [zipSync({ ...files, 'manifest.json': strToU8('{"manyhandsBackup":2,"schema":999}') }), 'newer version'],
    [zipSync({ ...files, 'manifest.json': strToU8('{"manyhandsBackup":3}') }), 'newer version'],
  ]

  for (const [bytes, why] of cases) {
    await writeFile(file, bytes)
    for (const data of [occupied, `${file}-data`]) {
      await expect(restoreFrom(file, { data }, { overwrite: true })).rejects.toThrow(why)
    }
  }
  expect([await contentsOf(occupied), existsSync(`${file}-data`)]).toEqual([untouched, false])

  // Only the database can find this one wrong, when most of it is in.
  await writeFile(file, zipSync({ ...files, 'tables/threads.jsonl': strToU8('{"id":"x"}\n{"id":"y"}\n') }))
  await studio.stop()
  await expect(restoreFrom(file, { data: studio.folder }, { overwrite: true })).rejects.toThrow('Cannot restore')
  await studio.restart()
  expect(await portraitOf(studio.url, ADMIN)).toEqual(original)
})

test('a lost model or a damaged scene is reported, and does not keep the rest from being backed up', async () => {
  const { studio, file } = await backedUp()
  const [model] = await readdir(join(studio.folder, 'assets'))
  await rm(join(studio.folder, 'assets', model))
  const broken = await studio.createScene('Broken')
  await studio.server.parts.db.updateTable('snapshots').set({ checksum: 1 }).where('scene_id', '=', broken).execute()

  const good = await readFile(file)
  const { path, ...gaps } = await backUpTo(file, { data: studio.folder })
  expect(gaps).toMatchObject({ lost: [model], damaged: [broken] })
  expect([path, good.equals(await readFile(file))]).toEqual([expect.stringContaining('backup.incomplete-'), true])

  const { code, stderr } = await manyhands(['restore', path, '--data', `${file}-data`])
  expect([code, stderr]).toEqual([2, expect.stringMatching(`${model}.*\n.*${broken}`)])
})
