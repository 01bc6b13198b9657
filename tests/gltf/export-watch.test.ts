import { once } from 'node:events'
import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { jsonOf } from './support/content.ts'
import { box } from './support/level.ts'
import { manyhands, startManyhands } from './support/processes.ts'
import { folderWith, openWorkshop } from './support/workshop.ts'

async function openBuild() {
  const workshop = await openWorkshop({})
  const folder = await folderWith()
  const out = join(folder, 'level.glb')
  return {
    ...workshop,
    folder,
    command: (scene, ...flags) => ['export', scene, '--out', out, '--preset', 'game', ...flags],
    names: async () => jsonOf(await readFile(out)).nodes.flatMap(({ name, extras }) => (extras ? name : [])),
    async add(name) {
      workshop.run(box(name))
      await workshop.room.saved()
    },
  }
}

const untilWatching = (running) => expect.poll(() => running.stderr, { timeout: 100_000 }).toContain('Watching')

test('--at takes a checkpoint’s name or a time', async () => {
  const { studio, room, add, command, names } = await openBuild()
  await add('First')
  await room.review.createCheckpoint('Alpha 1')
  await add('Second')
  const between = Date.now()
  await expect.poll(Date.now).toBeGreaterThan(between)
  await add('Third')
  const at = (when) => manyhands(studio, command(studio.scene, '--at', when))

  expect(await at('Alpha 1')).toMatchObject({ code: 0 })
  expect(await names()).toEqual(['First'])
  expect(await at(new Date(between).toISOString())).toMatchObject({ code: 0 })
  expect(await at('Alpha 2')).toMatchObject({ code: 1, stderr: expect.stringContaining('“Alpha 2” is not one of') })
  expect(await names()).toEqual(['First', 'Second'])
})

test('--watch follows the scene through a restart, and ends with its link', async () => {
  const { studio, http, add, command, names, folder } = await openBuild()
  await add('First')
  const link = await http.createLink(studio.scene, { role: 'viewer' })
  const watching = startManyhands(studio, command(link.url, '--watch'))
  await untilWatching(watching)
  expect(await names()).toEqual(['First'])
  await add('Second')
  await expect.poll(names).toEqual(['First', 'Second'])

  await studio.stop()
  await studio.restart()
  await add('Third')
  await expect.poll(names, { timeout: 100_000 }).toEqual(['First', 'Second', 'Third'])

  const exit = once(watching.child, 'close')
  await http.revokeLink(studio.scene, link.id)
  expect((await exit)[0]).toBe(1)
  expect(watching.stderr.match(/Wrote/g)).toHaveLength(3)
  expect(await readdir(folder)).toEqual(['level.glb'])
})

test('--watch --checkpoints writes only what someone has named', async () => {
  const { studio, room, add, command, names, folder } = await openBuild()
  await add('First')
  const watching = startManyhands(studio, command(studio.scene, '--watch', '--checkpoints'))
  await untilWatching(watching)
  expect(await readdir(folder)).toEqual([])

  await room.review.createCheckpoint('One')
  await add('Second')
  await expect.poll(names).toEqual(['First'])
  await add('Third')
  await room.review.createCheckpoint('Two')
  await expect.poll(() => watching.stderr.match(/Wrote/g)).toHaveLength(2)
  expect(await names()).toEqual(['First', 'Second', 'Third'])
})
