// Signing in with a real provider, and what becomes of sessions.
import { joinTokens, LIMITS, SESSION_ENDED } from '@manyhands/protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { manyhands, scratchFolder } from '../hosting/support/operator.ts'
import { clientOf, invited, openWithProvider, signedIn } from '../support/members.ts'
import { signIn, visitProvider } from '../support/provider.ts'
import { openStudio } from '../support/studio.ts'

const refusal = (code, words) => ({ code, message: expect.stringContaining(words) })

test('the issuer and the subject make a member, on any device, and the e-mail address does not', async () => {
  const accounts = { Ada: { name: 'Ada Lovelace' }, Other: { email: 'ada@studio.test' } }
  const studio = await openWithProvider({ accounts })
  const first = await signedIn(studio, 'Ada')
  expect(first).toMatchObject({ name: 'Ada Lovelace', hasIdentity: true })
  await first.http.createScene('Harbour')
  await first.http.members.setProfile({ name: 'Ada L', color: '#123456' })

  const other = await signedIn(studio, 'Other')
  accounts.Ada.email = 'lovelace@studio.test'
  const second = await signedIn(studio, 'Ada')

  expect(second).toMatchObject({ id: first.id, name: 'Ada L', color: '#123456' })
  expect((await second.http.listScenes()).scenes).toMatchObject([{ name: 'Harbour', role: 'owner' }])
  expect((await other.http.listScenes()).scenes).toEqual([])
  expect((await other.http.members.list({ search: 'LOVELACE@' })).members).toMatchObject([{ id: first.id }])
  const stored = await studio.server.parts.db.selectFrom('sessions').selectAll().execute()
  expect(JSON.stringify([stored, studio.logs])).not.toContain(second.token)
})

test('a new member whose name is taken gets a number, by invitation or by signing in', async () => {
  const studio = await openWithProvider({ accounts: { Other: { name: 'ADA' } } })
  const longest = 'x'.repeat(LIMITS.personNameLength)
  const names = []

  for (const label of ['Ada', 'Ada', longest, longest]) names.push((await invited(studio, label)).name)
  for (const login of ['Other', 'Other']) names.push((await signedIn(studio, login)).name)

  expect(names).toEqual(['Ada', 'Ada 2', longest, `${longest.slice(2)} 2`, 'ADA 3', 'ADA 3'])
})

test('a sign-in is finished once, in time, and only with the secret that began it', async () => {
  const studio = await openWithProvider()
  const http = clientOf(studio)
  const [mine, another] = [await http.startSignIn(), await http.startSignIn()]
  const query = await visitProvider(mine.url, 'Ada')
  const withItsState = query.replace(mine.state, another.state)

  await expect(http.finishSignIn({ secret: another.secret, query })).rejects.toThrow('not begun in this browser')
  await expect(http.finishSignIn({ secret: another.secret, query: withItsState })).rejects.toThrow('invalid_grant')
  await studio.restart()
  await http.finishSignIn({ secret: mine.secret, query })
  await expect(http.finishSignIn({ secret: mine.secret, query })).rejects.toThrow('has been used')

  const withOtherNonce = await visitProvider(another.url.replace(/nonce=[^&]+/, 'nonce=other'), 'Ada')
  const late = { secret: another.secret, query: withOtherNonce }
  await expect(http.finishSignIn(late)).rejects.toThrow('"nonce"')
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + LIMITS.signInMs + 1 })
  onTestFinished(() => vi.useRealTimers())
  await expect(http.finishSignIn(late)).rejects.toThrow('took over 30 minutes')
})

test('the host limits it by verified domain and by group', async () => {
  const groups = ['staff', 'design']
  const accounts = {
    Ada: { groups, email: 'Ada@STUDIO.test' },
    Unverified: { groups, email_verified: false },
    Below: { groups, email: 'x@sub.studio.test' },
    Alike: { groups, email: 'studio.test@otherstudio.test' },
    Sales: { groups: ['staff', 'designers'] },
  }
  const studio = await openWithProvider({ accounts, settings: { domains: ['studio.test'], groups: ['design'] } })
  const causes = {
    Unverified: 'has not verified',
    Below: 'that domain',
    Alike: 'that domain',
    Sales: 'none of the groups',
    Loner: 'no “groups” claim',
  }

  await signIn(studio, 'Ada')
  for (const [login, cause] of Object.entries(causes)) {
    await expect(signIn(studio, login), login).rejects.toMatchObject(refusal('forbidden', cause))
  }
  expect((await clientOf(studio).members.list()).members).toMatchObject([{ name: 'Ada' }])
})

test('an invited member connects an account while holding their invitation, and stays the same member', async () => {
  const studio = await openWithProvider()
  const [bo, cy] = [await invited(studio, 'Bo', { expiresAt: '2100-01-01T00:00:00Z' }), await invited(studio, 'Cy')]
  const { id: scene } = await bo.http.createScene('Harbour')

  await expect(signIn(studio, 'Bob', (await studio.link('owner')).token)).rejects.toMatchObject({ code: 'forbidden' })
  expect(await signedIn(studio, 'Bob', bo.token)).toMatchObject({ id: bo.id, name: 'Bo' })
  await expect(signIn(studio, 'Bob', cy.token)).rejects.toMatchObject(refusal('conflict', 'belongs to the member “Bo”'))
  await expect(signIn(studio, 'Eve', bo.token)).rejects.toMatchObject(refusal('conflict', 'another account'))

  await studio.server.parts.db.updateTable('grants').set({ expires_at: 1 }).execute()
  await expect(signIn(studio, 'Cyd', cy.token)).rejects.toMatchObject({ code: 'unauthorized' })
  const { http } = await signedIn(studio, 'Bob')
  expect(await clientOf(studio, (await http.createLink(scene)).token).access()).toMatchObject({ expiresAt: null })
})

test('a session that is ended, or expires, closes its sockets alone, and leaves the member’s links', async () => {
  const studio = await openWithProvider()
  const [desk, laptop, tablet] = [
    await signedIn(studio, 'Ada'),
    await signedIn(studio, 'Ada'),
    await signedIn(studio, 'Ada'),
  ]
  studio.scene = (await laptop.http.createScene('Harbour')).id
  const link = await laptop.http.createLink(studio.scene)
  const tokens = [desk.token, laptop.token, joinTokens(link.token, laptop.token), tablet.token, link.token]
  const rooms = await Promise.all(tokens.map((token) => studio.join('Any', { token })))
  const problems = () => rooms.map(({ problem }) => problem?.code)
  const someoneElse = await signedIn(studio, 'Bo')

  await expect(someoneElse.http.members.endSession(desk.session)).rejects.toMatchObject({ code: 'not-found' })
  await desk.http.members.endSession(laptop.session)
  await expect.poll(problems).toEqual([undefined, 'unauthorized', 'signed-out', undefined, undefined])
  await expect(laptop.http.access()).rejects.toMatchObject({ message: SESSION_ENDED, expiredAt: undefined })

  await studio.server.parts.db.updateTable('sessions').set({ expires_at: 1 }).where('id', '=', tablet.session).execute()
  await expect.poll(() => rooms[3].problem?.message).toBe(SESSION_ENDED)
  expect((await desk.http.members.sessions()).sessions).toMatchObject([{ id: desk.session }])

  await clientOf(studio).members.endSessionsOf(desk.id)
  await expect.poll(problems).toEqual(['unauthorized', 'unauthorized', 'signed-out', 'unauthorized', undefined])
})

test('a session lasts as long as the host says, and a member’s oldest gives way past the limit', async () => {
  const studio = await openWithProvider()
  const before = Date.now()
  const ada = await signedIn(studio, 'Ada')
  expect(Date.parse(ada.expiresAt) - 3_600_000).toSatisfy((began) => began >= before && began <= Date.now())

  for (let count = 1; count < LIMITS.sessionsPerMember; count++)
    await studio.server.parts.sessions.begin(ada.id, 3_600_000)
  await ada.http.access()
  await signIn(studio, 'Ada')
  await expect(ada.http.access()).rejects.toThrow(SESSION_ENDED)
})

test('a removed member cannot sign in, as themselves or as someone new, until they are let back in', async () => {
  const studio = await openWithProvider()
  const ada = await signedIn(studio, 'Ada')
  await ada.http.createScene('Harbour')
  await clientOf(studio).members.remove(ada.id)

  await expect(signIn(studio, 'Ada')).rejects.toMatchObject(refusal('forbidden', 'have been removed'))
  await clientOf(studio).members.reinstate(ada.id)

  await expect(ada.http.access()).rejects.toThrow(SESSION_ENDED)
  expect((await (await signedIn(studio, 'Ada')).http.listScenes()).scenes).toMatchObject([{ name: 'Harbour' }])
})

test('a provider that is down or wrongly set up is named as the cause, and the admin token goes on working', async () => {
  const studio = await openWithProvider({ settings: { clientSecret: 'wrong' } })
  const { issuer, settings } = studio.provider
  const withIssuer = (url) => openStudio({ provider: { ...settings, issuer: new URL(url) } })
  const fails = (at, words) => expect(signIn(at, 'Ada')).rejects.toMatchObject(refusal('unavailable', words))

  await fails(studio, 'does not accept this server’s client id or secret')
  await fails(
    await withIssuer(`${issuer}/realms/typo`),
    'answered 404 at /realms/typo/.well-known/openid-configuration',
  )
  await studio.provider.stop()
  await studio.restart()
  await fails(studio, 'cannot be reached (ECONNREFUSED)')

  expect(studio.logs.join('')).toContain('cannot be reached')
  expect(await clientOf(studio).access()).toEqual({ kind: 'admin' })
  await expect(signIn(await openStudio(), 'Ada')).rejects.toThrow('has no sign-in provider')
})

test('requests to sign in are limited', async () => {
  const studio = await openWithProvider()
  const finish = () => studio.request('POST', '/api/sign-in/finish', { token: null, body: { secret: '', query: '' } })

  const answers = await Promise.all(Array.from({ length: 2 * LIMITS.signInRequestBurst }, finish))

  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([400, 429]))
})

test.each([
  [['--oidc-domains', 'studio.test'], 'takes all of --oidc-issuer'],
  [['--oidc-issuer', 'http://studio.test'], 'Only one on this machine may be http'],
])('`serve` refuses %j', async (flags, message) => {
  const { code, stderr } = await manyhands(['serve', '--port', '0', '--data', await scratchFolder(), ...flags])

  expect([code, stderr]).toEqual([1, expect.stringContaining(message)])
})
