import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { placeModel, remove } from '@manyhands/sdk'
import { Housekeeping } from '@manyhands/server/features/housekeeping/housekeeping.ts'
import { expect, onTestFinished, test, vi } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

const [MINUTE_MS, DAY_MS] = [60_000, 86_400_000]
const trueNow = Date.now

/** A scene with activity, a checkpoint, a model in the trash, and another scene that is deleted. */
async function openWithPast() {
  const studio = await openStudio()
  const room = await studio.join('Ada')
  const [model] = room.run(placeModel(await room.models.upload('crate.glb', crateGlb()))).ids
  await room.saved()
  room.run(remove(model))
  await room.saved()
  room.close()
  await studio.request('DELETE', `/api/scenes/${await studio.createScene('Deleted')}`)
  const get = async (path) => (await studio.request('GET', `/api/scenes/${studio.scene}${path}`)).body
  onTestFinished(() => vi.restoreAllMocks())

  return {
    studio,
    get,
    async setClock(offsetMs, { restart = true } = {}) {
      if (restart) await studio.stop()
      vi.spyOn(Date, 'now').mockImplementation(() => trueNow() + offsetMs)
      if (restart) await studio.restart()
    },
    async edit(name) {
      const editor = await studio.join('Bo', { token: ADMIN })
      addBox(editor, name)
      await editor.saved()
      editor.close()
    },
    tidy: () => new Housekeeping(studio.server.parts).run(),
    kept: async () => ({
      edits: (await get('/activity')).edits.length,
      trash: (await get('/trash')).trash.length,
      deletedScenes: (await studio.request('GET', '/api/deleted-scenes')).body.scenes.length,
      files: (await readdir(join(studio.folder, 'assets'))).length,
    }),
    editTimes: async () => (await get('/activity')).edits.map(({ at }) => Date.parse(at)).reverse(),
  }
}

const sorted = (times) => times.toSorted((a, b) => a - b)

test.each([
  ['slow', -365, true],
  ['slow', -365, false],
  ['fast', 365, true],
  ['fast', 365, false],
])('a clock that is a year %s (%i days; restarted: %s) erases nothing and blocks nothing', async (_, days, restart) => {
  const { studio, get, setClock, edit, tidy, kept, editTimes } = await openWithPast()

  await setClock(days * DAY_MS, { restart })
  await edit('Meanwhile')
  await studio.request('DELETE', `/api/scenes/${await studio.createScene('Deleted meanwhile')}`)
  await tidy()
  expect(await kept()).toEqual({ edits: 3, trash: 1, deletedScenes: 2, files: 1 })
  expect(studio.logs.join('')).toContain('The clock has jumped. Housekeeping holds off')

  await setClock(MINUTE_MS, { restart })
  await tidy()
  const before = (await get('/checkpoints')).checkpoints.length
  await setClock(15 * MINUTE_MS, { restart })
  await edit('Later')

  expect(await kept()).toEqual({ edits: 4, trash: 1, deletedScenes: 2, files: 1 })
  expect((await get('/checkpoints')).checkpoints).toHaveLength(before + 1)
  const times = await editTimes()
  expect(times).toEqual(sorted(times))
  expect(times.at(-1)).toBeLessThanOrEqual(Date.now())
  expect(times[0]).toBeGreaterThan(trueNow() - DAY_MS)
})

test('a small step back does not make edit times run backwards', async () => {
  const { setClock, edit, editTimes } = await openWithPast()

  await setClock(-60 * MINUTE_MS)
  await edit('Meanwhile')

  const times = await editTimes()
  expect(times).toEqual(sorted(times))
})

test('a server that really was off for a year is tidied a week later', async () => {
  const { setClock, tidy, kept } = await openWithPast()

  for (const days of [365, 369]) await setClock(days * DAY_MS)
  await tidy()
  expect(await kept()).toMatchObject({ trash: 1, deletedScenes: 1 })

  await setClock(373 * DAY_MS)
  await tidy()
  expect(await kept()).toMatchObject({ trash: 0, deletedScenes: 0 })
})

test('wrong dates that are already stored erase nothing recent, and do not end automatic checkpoints', async () => {
  const { studio, get, edit, tidy, kept } = await openWithPast()
  await edit('Dated a year ago')
  const { db } = studio.server.parts
  await db
    .updateTable('edits')
    .set({ made_at: Date.now() - 365 * DAY_MS })
    .where('number', '=', 3)
    .execute()
  await db
    .updateTable('checkpoints')
    .set({ created_at: Date.now() + 365 * DAY_MS })
    .execute()
  await studio.restart()

  await tidy()
  await edit('Later')

  expect(await kept()).toMatchObject({ edits: 4, trash: 1 })
  expect((await get('/checkpoints')).checkpoints).toHaveLength(2)
})
