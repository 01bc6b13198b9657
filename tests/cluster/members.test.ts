import { ALL_MEMBERS } from '@manyhands/protocol'
import { expect, onTestFinished, test } from 'vitest'
import { signIn, startProvider, visitProvider } from '../support/provider.ts'
import { startCluster } from './support/cluster.ts'

test('a sign-in, a share, a name, a change of owner and a removal on one node hold on all', async () => {
  const provider = await startProvider()
  onTestFinished(provider.stop)
  const cluster = await startCluster({ env: { ...provider.env, MANYHANDS_PUBLIC_URL: 'https://studio.test' } })
  onTestFinished(() => cluster.close())
  provider.register('https://studio.test')
  const [first, second, third] = cluster.nodes
  const admin = cluster.api(third)

  const { url, secret } = await cluster.api(first).startSignIn()
  const { token } = await cluster.api(second).finishSignIn({ secret, query: await visitProvider(url, 'Ada') })
  const ada = { ...(await cluster.api(third, token).access()), http: cluster.api(third, token) }
  const bo = await admin.createInvitation({ label: 'Bo' })
  const boHttp = cluster.api(third, await signIn(third, 'Bob', bo.token))
  const { id: scene } = await boHttp.createScene('Harbour')
  const { id: branch } = await boHttp.branches(scene).create('Try')
  await boHttp.members.share(scene, ALL_MEMBERS, 'editor')

  // The first node has the branch's room, and hears of none of the changes.
  const rooms = []
  for (const at of cluster.nodes) rooms.push(await cluster.join(branch, 'Any', { at, token }))
  const inAll = (read, value) => expect.poll(() => rooms.map(read)).toEqual([value, value, value])
  await ada.http.members.setProfile({ name: 'Ada L' })
  await inAll(({ people }) => people.me.name, 'Ada L')
  await boHttp.members.changeOwner(scene, ada.id)
  await inAll(({ role }) => role, 'owner')

  await ada.http.createLink(scene, { label: 'Client' })
  expect((await boHttp.listScenes()).scenes).toMatchObject([
    { role: 'editor' },
    { role: 'editor', owner: { name: 'Ada L' } },
  ])
  expect((await admin.members.memberRecords({ search: 'ADA' })).members).toMatchObject([{ scenes: 2, sessions: 1 }])
  const page = await admin.members.sceneRecords({ search: 'ada', limit: 1 })
  expect((await admin.members.sceneRecords({ search: 'ada', cursor: page.next })).scenes).toMatchObject([
    { name: 'Harbour' },
  ])
  expect(page.scenes[0].bytes).toBeGreaterThan(0)
  expect((await admin.members.linkRecords({ search: 'harb' })).links).toMatchObject([{ issuer: { label: 'Ada L' } }])

  await admin.members.remove(ada.id)
  await inAll(({ problem }) => problem?.code, 'unauthorized')
  await admin.members.handOnScenes(ada.id, bo.id)
  const renewed = await admin.members.renewInvitation(bo.id, { expiresAt: '2100-01-01T00:00:00Z' })
  expect((await cluster.api(first, renewed.token).listScenes()).scenes).toMatchObject([
    { role: 'owner' },
    { role: 'owner' },
  ])
})
