// A model that was uploaded, placed offline, and sent after housekeeping had deleted its unused file.
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { placeModel } from '@manyhands/sdk'
import { backUpTo } from '@manyhands/server/features/backup/backup-files.ts'
import { Housekeeping } from '@manyhands/server/features/housekeeping/housekeeping.ts'
import { expect, test } from 'vitest'
import { crateGlb } from '../support/glb.ts'
import { openStudio, record } from '../support/studio.ts'
import { scratchFolder } from './support/operator.ts'

async function placedOffline({ days }) {
  const studio = await openStudio()
  const room = await studio.join('Ada')
  const model = await room.models.upload('Crate.glb', crateGlb())
  room.disconnect()
  const { ids } = room.run(placeModel(model))
  await studio.age({ days })
  await new Housekeeping(studio.server.parts).run()
  return { studio, room, ids }
}

test('its author is told, the backup names the gap, and the same file mends it', async () => {
  const { studio, room, ids } = await placedOffline({ days: 35 })
  expect(await readdir(join(studio.folder, 'assets'))).toEqual([])
  const lost = record(room, 'lost')

  await room.reconnect()
  await room.saved()

  expect(lost).toEqual([{ ids, message: expect.stringContaining('no longer has the file of “Crate”') }])
  const backUp = async () => backUpTo(join(await scratchFolder(), 'backup.zip'), { data: studio.folder })
  expect((await backUp()).fileless).toEqual([{ scene: studio.scene, sceneName: 'Test', model: 'Crate' }])

  await room.models.upload('Crate.glb', crateGlb())
  expect((await backUp()).fileless).toEqual([])
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/export.glb`)).status).toBe(200)
})

test.each([
  [35, 'lost-model'],
  [25, undefined],
])('after %i days, a script that does not listen gets %s from saved()', async (days, code) => {
  const { room } = await placedOffline({ days })
  await room.reconnect()
  expect(await room.saved().catch((error) => error.code)).toBe(code)
})
