// Members: their invitations, their shares, and what ends when they lose them.
import { join } from 'node:path'
import { ALL_MEMBERS, LIMITS } from '@manyhands/protocol'
import { placeModel } from '@manyhands/sdk'
import { backUpTo, restoreFrom } from '@manyhands/server/features/backup/backup-files.ts'
import { expect, test } from 'vitest'
import { manyhands, scratchFolder } from '../hosting/support/operator.ts'
import { crateGlb } from '../support/glb.ts'
import { clientOf, invited, openWithProvider, signedIn } from '../support/members.ts'
import { signIn } from '../support/provider.ts'
import { addBox, openStudio } from '../support/studio.ts'

/** Ada owns the studio's scene. */
async function openTeam(open = openStudio) {
  const studio = await open()
  const [ada, bo, cy] = [await invited(studio, 'Ada'), await invited(studio, 'Bo'), await invited(studio, 'Cy')]
  const { id: scene } = await ada.http.createScene('Harbour')
  studio.scene = scene
  return {
    studio,
    scene,
    ada,
    bo,
    cy,
    admin: clientOf(studio),
    share: ({ id }, role) => ada.http.members.share(scene, id, role),
  }
}

const rolesOf = async ({ http }) => (await http.listScenes()).scenes.map(({ name, role }) => `${name}: ${role}`)
const areLive = (studio, ...holders) =>
  Promise.all(holders.map(async ({ token }) => (await studio.request('GET', '/api/access', { token })).status === 200))

test('an expired invitation is renewed for the same member, and a renewal ends the former token', async () => {
  const { studio, scene, ada, admin } = await openTeam()
  const link = await ada.http.createLink(scene)
  await studio.server.parts.db.updateTable('grants').set({ expires_at: 1 }).where('id', '=', ada.id).execute()

  const renewed = await admin.members.renewInvitation(ada.id)
  const room = await studio.join('Any', renewed)
  expect([renewed.url, room.role, room.people.me.name]).toEqual([
    `${studio.url}/#token=${renewed.token}`,
    'owner',
    'Ada',
  ])

  const expiresAt = '2100-01-01T00:00:00.000Z'
  const again = await admin.members.renewInvitation(ada.id, { expiresAt })
  await expect.poll(() => room.problem?.code).toBe('unauthorized')
  expect(await areLive(studio, ada, renewed, again)).toEqual([false, false, true])
  expect(await clientOf(studio, link.token).access()).toMatchObject({ expiresAt })
})

test('a member has the higher of their own share and that of all members, and an editor’s opens the branches', async () => {
  const { studio, scene, ada, bo, cy, share } = await openTeam()
  const { id: branch } = await ada.http.branches(scene).create('Try')
  await share(bo, 'editor')
  expect([await rolesOf(bo), await rolesOf(cy)]).toEqual([['Harbour: editor', 'Try: editor'], []])

  await share({ id: ALL_MEMBERS }, 'commenter')
  await share(cy, 'viewer')
  await ada.http.members.share(branch, bo.id, 'owner')

  expect([await rolesOf(bo), await rolesOf(cy)]).toEqual([['Harbour: editor', 'Try: owner'], ['Harbour: commenter']])
  expect((await (await invited(studio, 'Later')).http.listScenes()).scenes).toMatchObject([{ owner: { name: 'Ada' } }])
  expect((await clientOf(studio, (await studio.link('owner')).token).listScenes()).scenes[0]).not.toHaveProperty(
    'owner',
  )
  await expect(share({ id: ALL_MEMBERS }, 'owner')).rejects.toMatchObject({ code: 'bad-request' })
  await expect(share({ id: 'nobody' }, 'viewer')).rejects.toMatchObject({ code: 'not-found' })
  await expect(share(ada, 'viewer')).rejects.toMatchObject({ code: 'conflict' })

  await ada.http.deleteScene(branch)
  await ada.http.deleteScene(scene)
  expect((await bo.http.listDeletedScenes()).scenes).toMatchObject([{ name: 'Try' }])
})

test('a socket follows its member’s role, and closes with their share', async () => {
  const { studio, scene, ada, bo, share } = await openTeam()
  await share(bo, 'owner')
  const [room, owner, link] = [
    await studio.join('Bo', bo),
    await studio.join('Ada', ada),
    await bo.http.createLink(scene),
  ]
  const guest = await studio.join('Guest', link)
  const crate = addBox(room, 'Crate')
  await room.saved()
  await room.grab([crate]).granted

  await share(bo, 'viewer')
  expect(await owner.grab([crate]).granted).toMatchObject({ ok: true })
  await expect.poll(() => [room.role, room.status, guest.problem?.code]).toEqual(['viewer', 'saved', 'unauthorized'])
  expect(() => addBox(room, 'Barrel')).toThrow('not change it')

  await share(bo, 'editor')
  await expect.poll(() => room.role).toBe('editor')
  addBox(room, 'Barrel')
  await room.saved()

  await ada.http.members.unshare(scene, bo.id)
  await expect
    .poll(() => room.problem)
    .toMatchObject({ code: 'forbidden', message: 'This scene is no longer shared with you.' })
  expect([owner.status, ...(await areLive(studio, link))]).toEqual(['saved', false])
})

test('a scene changes owner with its branches. The former one stays as an editor, and their links end', async () => {
  const { studio, scene, ada, bo } = await openTeam()
  const { id: branch } = await ada.http.branches(scene).create('Try')
  const { id: other } = await ada.http.createScene('Other')
  const links = [
    ...(await Promise.all([scene, branch, other].map((id) => ada.http.createLink(id)))),
    await studio.link('editor'),
  ]
  const room = await studio.join('Ada', ada)

  await expect(ada.http.members.changeOwner(branch, bo.id)).rejects.toThrow('Hand on the parent')
  await ada.http.members.changeOwner(scene, bo.id)

  expect(await rolesOf(bo)).toEqual(['Harbour: owner', 'Try: owner'])
  expect(await rolesOf(ada)).toEqual(['Harbour: editor', 'Try: editor', 'Other: owner'])
  expect(await areLive(studio, ...links)).toEqual([false, false, true, true])
  await expect.poll(() => room.role).toBe('editor')
})

test('a removed member’s sessions and links end. Their scenes, shares of them and history stay, and are handed on', async () => {
  const { studio, scene, ada, bo, cy, admin, share } = await openTeam(openWithProvider)
  const [session, link] = [await signedIn(studio, 'Ada', ada.token), await ada.http.createLink(scene)]
  await share(cy, 'viewer')
  const rooms = await Promise.all([ada, session, link, cy].map((holder) => studio.join('Any', holder)))
  addBox(rooms[1], 'Crate')
  await rooms[1].saved()

  await expect(admin.members.handOnScenes(ada.id, bo.id)).rejects.toMatchObject({ code: 'conflict' })
  await admin.members.remove(ada.id)
  await expect.poll(() => rooms.map(({ status }) => status)).toEqual(['closed', 'closed', 'closed', 'saved'])
  expect(await areLive(studio, ada, session, link)).toEqual([false, false, false])
  await expect(admin.members.renewInvitation(ada.id)).rejects.toMatchObject({ code: 'not-found' })
  await admin.members.handOnScenes(ada.id, bo.id)

  expect(await rolesOf(bo)).toEqual(['Harbour: owner'])
  expect((await rooms[3].review.authors()).authors).toMatchObject([{ name: 'Ada', guest: false }])
  expect((await bo.http.members.list()).members.map(({ name }) => name)).toEqual(['Bo', 'Cy'])
})

test('a share serves for a library, for borrowed models and for the CLI, until it ends', async () => {
  const { studio, scene, ada, bo, share } = await openTeam()
  const room = await studio.join('Ada', ada)
  const model = await room.models.upload('crate.glb', crateGlb())
  room.run(placeModel(model))
  await room.saved()
  const { id: level } = await bo.http.createScene('Level')
  const borrow = () => bo.http.borrowAssets(level, { from: scene, hashes: [model.hash] })
  await share(bo, 'viewer')

  await borrow()
  expect((await bo.http.linkLibrary(level, { scene })).resources).toMatchObject([{ value: { hash: model.hash } }])
  const out = join(await scratchFolder(), 'level.glb')
  expect(await manyhands(['export', scene, '--out', out, '--server', studio.url, '--token', bo.token])).toMatchObject({
    code: 0,
  })

  await ada.http.members.unshare(scene, bo.id)
  expect((await bo.http.listLibraries(level)).libraries).toMatchObject([
    { problem: expect.stringContaining('no longer shared'), resources: [] },
  ])
  await expect(borrow()).rejects.toMatchObject({ code: 'forbidden' })
})

test('a restore signs nobody in, and brings back no member, share or role that was taken away', async () => {
  const { studio, scene, ada, bo, cy, admin, share } = await openTeam(openWithProvider)
  const [gone, kept] = [await signedIn(studio, 'Gone'), await signedIn(studio, 'Kept')]
  for (const member of [bo, cy, gone, kept]) await share(member, 'editor')
  const file = join(await scratchFolder(), 'backup.zip')
  await backUpTo(file, { data: studio.folder })
  await admin.members.remove(gone.id)
  await ada.http.members.unshare(scene, bo.id)
  await share(cy, 'viewer')

  await studio.stop()
  await restoreFrom(file, { data: studio.folder }, { overwrite: true })
  await studio.restart()

  expect(await areLive(studio, gone, kept, ada)).toEqual([false, false, true])
  await expect(signIn(studio, 'Gone')).rejects.toThrow('have been removed')
  expect((await ada.http.members.shares(scene)).shares).toMatchObject([{ member: { id: kept.id }, role: 'editor' }])
  expect(await rolesOf(await signedIn(studio, 'Kept'))).toEqual(['Harbour: editor'])
})

test('the admin’s lists tell who was seen, whose each scene is and how large, and who made each live link', async () => {
  const { studio, scene, ada, bo, admin } = await openTeam()
  await admin.createInvitation({ label: 'Élise_100%' })
  await admin.members.remove(bo.id)
  await ada.http.uploadModel(scene, 'crate.glb', new Blob([crateGlb()]))
  const owner = await ada.http.createLink(scene, { role: 'owner', label: 'Lead' })
  await clientOf(studio, owner.token).createLink(scene, { label: 'Client' })
  const { id: expired } = await studio.link('viewer')
  await studio.server.parts.db.updateTable('grants').set({ expires_at: 1 }).where('id', '=', expired).execute()

  expect((await admin.members.memberRecords()).members).toMatchObject([
    { name: 'Ada', scenes: 1, seenAt: expect.any(String), invitation: { expiresAt: null } },
    { name: 'Cy', scenes: 0 },
    { name: 'Élise_100%', seenAt: null },
    { name: 'Bo', isRemoved: true, invitation: null },
  ])
  for (const search of ['ELISE', '_', '%'])
    expect((await admin.members.memberRecords({ search })).members).toHaveLength(1)
  const { scenes } = await admin.members.sceneRecords({ search: 'ada' })
  expect(scenes).toMatchObject([{ name: 'Harbour', owner: { name: 'Ada' } }])
  expect(scenes[0].bytes).toBeGreaterThan(crateGlb().length)
  expect((await admin.members.linkRecords()).links).toMatchObject([
    { label: 'Client', isByLink: true, issuer: { label: 'Lead' }, scene: { name: 'Harbour' } },
    { label: 'Lead', isByLink: false, issuer: { label: 'Ada' } },
  ])
})

test('each list comes in pages, and all of them count against one limit', async () => {
  const { studio, scene, ada, bo, cy, admin, share } = await openTeam(openWithProvider)
  for (const member of [bo, cy]) {
    await share(member, 'viewer')
    await studio.link('viewer')
    await signIn(studio, 'Ada', ada.token)
    await admin.deleteScene(await studio.createScene())
  }
  const lists = [
    ...['scenes', 'deleted-scenes', 'invitations', 'members', 'admin/members', 'admin/scenes', 'admin/links'].map(
      (path) => [path],
    ),
    ...[`scenes/${scene}/links`, `scenes/${scene}/shares`, 'me/sessions'].map((path) => [path, ada.token]),
  ]
  const itemsOf = (body) =>
    Object.values(body)
      .find(Array.isArray)
      .map((item) => item.id ?? item.member.id)

  for (const [path, token] of lists) {
    const get = async (query) => (await studio.request('GET', `/api/${path}${query}`, { token })).body
    const [all, pages] = [itemsOf(await get('')), [await get('?limit=1')]]
    while (pages.at(-1).next) pages.push(await get(`?limit=1&cursor=${pages.at(-1).next}`))
    expect(all.length, path).toBeGreaterThan(1)
    expect(pages.map(itemsOf), path).toEqual(all.map((id) => [id]))
  }

  // A request for too long a page costs the server the least.
  const flood = async (path, token) => {
    const requests = Array.from({ length: LIMITS.listsPerSecond * 2 }, () =>
      studio.request('GET', `/api/${path}?limit=501`, { token }),
    )
    return (await Promise.all(requests)).map(({ status }) => status)
  }
  for (const [path, token] of lists) await expect.poll(() => flood(path, token), { message: path }).toContain(429)
  expect(await rolesOf(bo)).toEqual(['Harbour: viewer'])
})
