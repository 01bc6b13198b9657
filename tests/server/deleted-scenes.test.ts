import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { HttpClient } from '@manyhands/sdk/internal'
import { Housekeeping } from '@manyhands/server/features/housekeeping/housekeeping.ts'
import { expect, test } from 'vitest'
import { liveIn, portraitOf } from '../hosting/support/lived-in.ts'
import { ADMIN, addBox, openStudio } from '../support/studio.ts'

const DELETED = { code: 'not-found', message: 'This scene has been deleted.' }

test('a deleted scene says so by every way in, and comes back whole, with its links', async () => {
  const studio = await openStudio()
  const { room, link } = await liveIn(studio, { keepsBranch: false })
  const [owner, editor] = [(await studio.link('owner')).token, link.token].map((t) => new HttpClient(studio.url, t))
  const before = await portraitOf(studio.url, ADMIN)

  await owner.deleteScene(studio.scene)

  await expect.poll(() => room.problem).toMatchObject(DELETED)
  await expect(studio.join('Ada', { token: link.token })).rejects.toMatchObject(DELETED)
  for (const path of ['', '/export.glb', '/activity', '/links', '/thumbnail']) {
    expect((await studio.request('GET', `/api/scenes/${studio.scene}${path}`)).body).toEqual(DELETED)
  }
  expect(await editor.listScenes()).toEqual({ scenes: [] })
  expect((await owner.listDeletedScenes()).scenes).toMatchObject([{ id: studio.scene, name: 'Test' }])

  await owner.undeleteScene(studio.scene)

  expect(await portraitOf(studio.url, ADMIN)).toEqual(before)
  const again = await studio.join('Ada', { token: link.token })
  addBox(again, 'Afterwards')
  await again.saved()
  expect(await studio.entities()).toHaveProperty('Afterwards')
})

test('only its owner or the admin sees it, brings it back or erases it', async () => {
  const studio = await openStudio()
  const admin = new HttpClient(studio.url, ADMIN)
  const invite = async () => new HttpClient(studio.url, (await admin.createInvitation()).token)
  const [maker, stranger] = [await invite(), await invite()]
  const { id } = await maker.createScene('Mine')
  const editor = new HttpClient(studio.url, (await maker.createLink(id, { role: 'editor' })).token)
  await maker.deleteScene(id)

  for (const other of [stranger, editor]) {
    expect(await other.listDeletedScenes()).toEqual({ scenes: [] })
    await expect(other.undeleteScene(id)).rejects.toMatchObject({ code: 'forbidden' })
    await expect(other.deleteScene(id, { forGood: true })).rejects.toMatchObject({ code: 'forbidden' })
  }
  for (const each of [maker, admin]) expect((await each.listDeletedScenes()).scenes).toMatchObject([{ id }])

  await maker.deleteScene(id, { forGood: true })
  await expect(admin.undeleteScene(id)).rejects.toMatchObject({ code: 'not-found' })
})

test('it is kept for 30 days with its models, and then erased', async () => {
  const studio = await openStudio()
  const { room } = await liveIn(studio, { keepsBranch: false })
  room.close()
  await studio.request('DELETE', `/api/scenes/${studio.scene}`)
  async function keptAfter(days) {
    await studio.age({ days })
    await new Housekeeping(studio.server.parts).run()
    const { scenes } = (await studio.request('GET', '/api/deleted-scenes')).body
    return [scenes.length, (await readdir(join(studio.folder, 'assets'))).length]
  }

  expect(await keptAfter(29)).toEqual([1, 1])
  expect(await keptAfter(2)).toEqual([0, 0])
})
