// Who made a link, and what ends with them.
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { manyhands } from '../hosting/support/operator.ts'
import { stockClient } from '../support/clients.ts'
import { ServerProcess } from '../support/server-process.ts'
import { ADMIN, openStudio } from '../support/studio.ts'

const inHours = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString()
const access = (studio, { token }) => studio.request('GET', '/api/access', { token })
const statuses = (studio, grants) => Promise.all(grants.map(async (grant) => (await access(studio, grant)).status))
const issue = async (studio, { token }, body) =>
  (await studio.request('POST', `/api/scenes/${studio.scene}/links`, { token, body })).body

async function openAsMember(invitation = {}) {
  const studio = await openStudio()
  const member = (await studio.request('POST', '/api/invitations', { body: { label: 'Mo', ...invitation } })).body
  studio.scene = (await studio.request('POST', '/api/scenes', { token: member.token, body: { name: 'Mine' } })).body.id
  return { studio, member }
}

test('a link expires no later than the link or the invitation that made it, and says when', async () => {
  const [inADay, inAnHour] = [inHours(24), inHours(1)]
  const { studio, member } = await openAsMember({ expiresAt: inADay })

  const owner = await issue(studio, member, { role: 'owner', expiresAt: inAnHour })
  const made = [
    await issue(studio, member, {}),
    await issue(studio, owner, {}),
    await issue(studio, owner, { expiresAt: inHours(2) }),
  ]

  expect(made.map(({ expiresAt }) => expiresAt)).toEqual([inADay, inAnHour, inAnHour])
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/links`)).body.links).toMatchObject([
    { expiresAt: inAnHour, issuer: { id: member.id, label: 'Mo' } },
    { expiresAt: inADay, issuer: { id: member.id } },
    { expiresAt: inAnHour, issuer: { id: owner.id } },
    { expiresAt: inAnHour, issuer: { id: owner.id } },
  ])
})

test('removing a member ends their links, those links’ links and every socket, and their scenes stay', async () => {
  const { studio, member } = await openAsMember()
  const owner = await issue(studio, member, { role: 'owner' })
  const [viewer, admins] = [await issue(studio, owner, { role: 'viewer' }), await studio.link('editor')]
  const [room, stock] = [await studio.join('Owner', owner), stockClient(studio, viewer.token)]
  await stock.synced()

  await studio.request('DELETE', `/api/invitations/${member.id}`)

  expect(await statuses(studio, [member, owner, viewer, admins])).toEqual([401, 401, 401, 200])
  await expect.poll(() => [room.status, stock.closes[0]?.code]).toEqual(['closed', 4401])
  expect((await studio.request('GET', `/api/scenes/${studio.scene}/links`)).body.links).toMatchObject([
    { id: admins.id },
  ])
})

test('revoking a link ends those that it made, and not its issuer or their other links', async () => {
  const studio = await openStudio()
  const top = await studio.link('owner')
  const [middle, beside] = [await issue(studio, top, { role: 'owner' }), await issue(studio, top, {})]
  const bottom = await issue(studio, middle, {})

  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${middle.id}`)

  expect(await statuses(studio, [top, middle, beside, bottom])).toEqual([200, 401, 200, 401])
})

test('a link whose issuer is not in the database opens nothing', async () => {
  const { studio, member } = await openAsMember()
  const link = await issue(studio, await issue(studio, member, { role: 'owner' }), {})
  await studio.server.parts.db.deleteFrom('members').where('id', '=', member.id).execute()

  expect(await statuses(studio, [link])).toEqual([401])
})

test('a refusal says that a token has ended only if this installation issued it', async () => {
  const [studio, elsewhere] = [await openStudio(), await openStudio()]
  const [revoked, expired] = [await studio.link('editor'), await studio.link('editor', { expiresAt: inHours(1) })]
  await studio.request('DELETE', `/api/scenes/${studio.scene}/links/${revoked.id}`)
  await studio.server.parts.db.updateTable('grants').set({ expires_at: 0 }).execute()

  expect((await access(studio, revoked)).body).toMatchObject({ code: 'unauthorized', ended: true })
  expect((await access(studio, expired)).body).toMatchObject({ ended: true, expiredAt: '1970-01-01T00:00:00.000Z' })
  expect((await access(elsewhere, revoked)).body).toEqual({ code: 'unauthorized', message: expect.any(String) })

  const ofErased = await studio.link('editor')
  await studio.request('DELETE', `/api/scenes/${studio.scene}?forGood=true`)
  expect((await access(studio, ofErased)).body).toMatchObject({ ended: true })
})

test('the first start prints a link that signs in once, and a new admin token ends no link', async () => {
  const server = await ServerProcess.start({ from: 'source', adminToken: null })
  onTestFinished(() => server.dispose())
  const request = (path, token, body) =>
    fetch(`${server.url}/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    }).then((response) => response.json())
  const [, scene, code] = /\/s\/(.+)#sign-in=(.+)/.exec(server.link)
  const { adminToken } = server

  expect(await request('/sign-in', '', { code: 'wrong' })).toMatchObject({ code: 'unauthorized' })
  expect(await request('/sign-in', '', { code })).toEqual({ token: adminToken })
  expect(await request('/sign-in', '', { code })).toMatchObject({ code: 'unauthorized' })
  expect(server.stdout + server.stderr).not.toContain(adminToken)
  expect(server.stdout).toContain(join(server.dataFolder, 'admin-token'))

  const link = await request(`/scenes/${scene}/links`, adminToken, {})
  await manyhands(['token', '--data', server.dataFolder])
  await server.restart()
  expect(server.link).toBe(server.url)
  expect(await request('/access', adminToken)).toMatchObject({ ended: true })
  expect(await request('/access', link.token)).toMatchObject({ kind: 'link' })
})

test('a code that signs in expires, and the database cannot give the token without it', async () => {
  const studio = await openStudio()
  const code = await studio.server.offerSignIn()
  const stored = await studio.server.parts.db.selectFrom('settings').select('value').execute()
  for (const secret of [code, ADMIN]) expect(JSON.stringify(stored)).not.toContain(secret)

  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 61 * 60_000 })
  onTestFinished(() => vi.useRealTimers())

  expect((await studio.request('POST', '/api/sign-in', { token: null, body: { code } })).status).toBe(401)
})
