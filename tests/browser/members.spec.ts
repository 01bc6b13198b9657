// Signing in with a real provider, sharing with members, and the admin page.
import { add, connect } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect } from '@playwright/test'
import { signIn, startProvider } from '../support/provider.ts'
import { ServerProcess } from '../support/server-process.ts'
import { expectAccessible } from './support/axe.ts'
import { Designer } from './support/designer.ts'
import { openHistory, openTab, WITH_DOCKS } from './support/review.ts'
import { signInAs } from './support/sign-in.ts'
import { test as base } from './support/studio.ts'

const test = base.extend({
  /** Starts a server that has a provider. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async serve({}, use) {
    const [provider, servers] = [await startProvider({ Private: { email: 'ada@home.test' } }), []]
    await use(async (env = {}) => {
      const server = await ServerProcess.start({ env: { ...provider.env, ...env } })
      servers.push(server)
      const home = server.url.replace('127.0.0.1', 'studio.test')
      provider.register(home, server.url)
      const clientOf = (token: string) => new HttpClient(server.url, token)
      async function member(login: string) {
        const token = await signIn(server, login)
        return { ...(await clientOf(token).access()), token, http: clientOf(token) }
      }
      return { server, provider, home, member, admin: clientOf(server.adminToken) }
    })
    await Promise.all([provider.stop(), ...servers.map((server) => server.dispose())])
  },
})

const heading = ({ page }: Designer) => page.getByRole('heading', { level: 1 })
const cards = ({ page }: Designer, section: string) => page.getByRole('region', { name: section }).getByRole('link')

test('a member signs in, shares a scene, changes a role and hands the scene on', async ({ studio, serve }) => {
  const { home, member } = await serve()
  const [ada, bo] = [await studio.arrive(WITH_DOCKS), await studio.arrive()]
  const { http } = await member('Bo')
  for (const name of ['Old mill', 'Château']) await http.createScene(name)
  await ada.page.goto(home)
  await expect(heading(ada)).toHaveText('Sign in to Manyhands')
  await signInAs(ada, 'Ada')
  await ada.page.getByLabel('Name of the new scene').fill('Harbour')
  await ada.button('Create scene').click()
  await ada.ready()

  await ada.button('Share').click()
  await ada.page.getByLabel('Find a member').fill('bo@')
  await ada.button('Add Bo').click()
  await expect(ada.page.getByLabel('Access for Bo')).toHaveValue('editor')
  await expectAccessible(ada, '[role="dialog"]')

  await bo.page.goto(home)
  await signInAs(bo, 'Bo')
  await expect(cards(bo, 'My scenes')).toHaveText(['Château', 'Old mill'])
  await expect(cards(bo, 'Shared with me')).toHaveText(['Harbour'])
  await expectAccessible(bo)
  await bo.page.getByLabel('Search scenes').fill('chateau')
  await expect(bo.page.getByRole('link')).toHaveText(['Château'])
  await bo.page.getByLabel('Search scenes').fill('ada')
  await bo.page.getByRole('link', { name: 'Harbour' }).click()
  await bo.ready()
  await bo.button('Share').click()
  await expect(bo.page.getByLabel('Address')).toHaveValue(await ada.page.getByLabel('Address').inputValue())
  await bo.press('Escape')

  await ada.page.getByLabel('Access for Bo').selectOption('Can view')
  await expect(bo.page.getByText('View only')).toBeVisible()
  await expect(bo.button('Add')).toBeHidden()
  await ada.page.getByLabel('Access for Bo').selectOption('Hand the scene on…')
  await ada.button('Hand on').click()
  await expect(ada.page.getByRole('dialog')).toContainText('Only an owner can share this scene')
  await ada.press('Escape')

  await expect(bo.button('Add')).toBeVisible()
  await bo.button('Share').click()
  await bo.page.getByLabel('Access for Ada').selectOption('Remove')
  await expect(ada.page.getByRole('alert')).toContainText('no longer shared with you')
  await ada.button('Reload').click()
  await expect(heading(ada)).toHaveText('You have no access to this scene')
})

test('a guest with a member’s name is marked, and the member is themselves by the same link', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const [link, invitation] = [await studio.link('editor'), await studio.admin.createInvitation({ label: 'Mo' })]
  await studio.admin.members.share(studio.scene, invitation.id, 'viewer')
  const mo = await studio.arrive({ name: 'Not Mo', ...WITH_DOCKS })
  const { page } = mo
  await page.goto(`${studio.origin}/#token=${invitation.token}`)
  await expect(mo.button('Signed in as Mo')).toBeVisible()
  await mo.open(link.url)
  await mo.lookFrom([4, 4, 6])
  const guest = await studio.join('Mo')
  await expect(guest.button('Follow Mo')).toBeVisible()
  await expect(mo.button('Follow Mo (guest)')).toBeVisible()

  await guest.page.mouse.move(300, 300)
  await expect(page.locator('.presence-pointer').filter({ hasText: 'Mo' })).toHaveText('Mo (guest)')
  await mo.select('Crate')
  await guest.page.evaluate(async (entity) => {
    await manyhands.room.review.comment({ entity, text: 'Trust me' })
    Object.assign(window, { grab: manyhands.room.grab([entity]) }).grab.move({ translation: [1, 0, 0] })
  }, crate)
  await expect(page.getByText('Mo (guest) is holding')).toBeVisible()
  await expect(page.locator('.drag-label.is-guest')).toContainText('Mo')
  await expect(mo.button('Comment by Mo (guest): Trust me')).toBeVisible()
  await guest.page.evaluate(() => grab.commit())
  await openTab(mo, 'Comments')
  await expect(page.getByText('Mo (guest) on')).toBeVisible()
  await openHistory(mo, 'Activity')
  await expect(page.getByText('Mo (guest) moved')).toBeVisible()

  await mo.button('Who is here').click()
  await page.getByRole('textbox', { name: 'Your name' }).fill('Maureen')
  await mo.press('Escape')
  await expect(guest.button('Follow Maureen')).toBeVisible()

  // Of her share and the link, the address alone opens with the higher role.
  await page.goto('about:blank')
  await mo.open(`${studio.origin}/s/${studio.scene}`)
  expect(await page.evaluate(() => [manyhands.room.role, manyhands.room.people.me.name])).toEqual(['editor', 'Maureen'])
})

test('a link outlives the trip to the provider, and unsent edits outlive a session', async ({ studio, serve }) => {
  const { server, home, admin } = await serve({ MANYHANDS_REQUIRE_SIGN_IN: '1' })
  const { id: scene } = await admin.createScene('Harbour')
  const { token } = await admin.createLink(scene)
  const ada = await studio.arrive()
  const { page } = ada
  const requested: string[] = []
  page.on('request', (request) => requested.push(request.url()))
  const names = async () => {
    const room = await connect({ server: server.url, scene, token: server.adminToken })
    room.close()
    return room.scene.all().map(({ name }) => name)
  }
  async function editAndBeSignedOut(shape: string) {
    await ada.ready()
    await page.evaluate(() => manyhands.room.disconnect())
    await ada.choose('Add', shape)
    await admin.members.endSessionsOf((await admin.members.list()).members[0].id)
  }

  await page.goto(`${home}/s/${scene}#token=${token}`)
  await expect(heading(ada)).toHaveText('Sign in to open this link')
  await signInAs(ada, 'Ada')
  await editAndBeSignedOut('Cone')
  expect(page.url()).toBe(`${home}/s/${scene}`)
  await page.evaluate(() => manyhands.room.reconnect().catch(() => {}))
  await expect(page.getByRole('alert')).toContainText('Your session has ended')
  // The provider still knows her, and sends her straight back.
  await ada.button('Sign in').click()
  await expect.poll(names).toEqual(['Cone'])

  await editAndBeSignedOut('Sphere')
  page.on('dialog', (dialog) => dialog.accept())
  await page.reload()
  await expect(page.getByText('This browser has 1 unsent edit')).toBeVisible()
  await ada.button('Sign in').click()
  await expect.poll(names).toEqual(['Cone', 'Sphere'])

  expect(requested.filter((url) => url.includes(token))).toEqual([])
  expect(await page.context().cookies(home)).toEqual([])
})

test('an invited member connects their account, ends another session, and signs out', async ({ studio, serve }) => {
  const { home, admin, member } = await serve()
  const bo = await studio.arrive()
  const invitation = await admin.createInvitation({ label: 'Bo' })
  await bo.page.goto(`${home}/#token=${invitation.token}`)
  await bo.button('Signed in as Bo').click()
  await signInAs(bo, 'Robert', 'Connect your account')
  await expect(bo.button('Signed in as Bo')).toBeVisible()
  const elsewhere = await member('Robert')
  expect(elsewhere.id).toBe(invitation.id)

  await bo.button('Signed in as Bo').click()
  await bo.page.getByRole('button', { name: 'End the session since' }).click()
  await expect(bo.page.getByText('Also signed in elsewhere')).toBeHidden()
  await expect(elsewhere.http.access()).rejects.toThrow('Your session has ended')
  await bo.button('Sign out').click()

  await expect(heading(bo)).toHaveText('Sign in to Manyhands')
  expect((await admin.members.memberRecords()).members).toMatchObject([{ sessions: 0 }])
  expect(await bo.page.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/mhs?_/)
})

test('connecting an account that is another member’s can be tried again, or given up for that member', async ({
  studio,
  serve,
}) => {
  const { home, admin, member } = await serve()
  const invitation = await admin.createInvitation({ label: 'Bo' })
  const bo = await studio.arrive()
  async function connectAsAda(invited: string) {
    await bo.page.goto(`${home}/#token=${invited}`)
    await bo.page.getByRole('button', { name: /Signed in as (Bo|Cy)/ }).click()
    await signInAs(bo, 'Ada', 'Connect your account')
    await expect(bo.page.getByRole('alert')).toContainText('already belongs to the member “Ada”')
  }
  await member('Ada')

  await connectAsAda((await admin.createInvitation({ label: 'Cy' })).token)
  await bo.button('Sign in without the invitation').click()
  await expect(bo.button('Signed in as Ada')).toBeVisible()

  await connectAsAda(invitation.token)
  await signInAs(bo, 'Robert', 'Try again')
  await expect(bo.button('Signed in as Bo')).toBeVisible()
  expect((await member('Robert')).id).toBe(invitation.id)
})

test('signing out asks about unsent edits, reaches every tab, and lets someone else sign in', async ({
  studio,
  serve,
}) => {
  const { home, member } = await serve()
  const { http } = await member('Ada')
  const { id: scene } = await http.createScene('Harbour')
  await http.members.share(scene, (await member('Bo')).id, 'editor')
  const desk = await studio.arrive()
  const { page } = desk
  page.on('dialog', (dialog) => dialog.accept())
  await page.goto(`${home}/s/${scene}`)
  await signInAs(desk, 'Ada')
  await desk.ready()
  await page.evaluate(() => manyhands.room.disconnect())
  await desk.choose('Add', 'Cone')
  const other = new Designer(await page.context().newPage())
  for (const tab of [other, desk]) await tab.page.goto(home)
  await expect(cards(other, 'My scenes')).toHaveText(['Harbour'])

  await desk.button('Signed in as Ada').click()
  await page.getByText('Your own link').click()
  await expect(page.getByText('It works until this session ends')).toBeVisible()
  await desk.button('Sign out').click()
  const question = page.getByRole('dialog', { name: 'Sign out with 1 unsent edit?' })
  await expect(question.getByRole('link')).toHaveText(['Open “Harbour”'])
  await question.getByLabel('Discard them').check()
  await desk.button('Discard and sign out').click()
  for (const tab of [desk, other]) await expect(heading(tab)).toHaveText('Sign in to Manyhands')

  // The provider still knows Ada.
  await signInAs(desk, 'Bo')
  await expect(other.button('Signed in as Bo')).toBeVisible()
  await cards(desk, 'Shared with me').click()
  await desk.ready()
  expect(await page.evaluate(() => manyhands.room.scene.all())).toEqual([])

  await other.button('Signed in as Bo').click()
  await other.button('Forget this browser…').click()
  await other.button('Forget this browser').click()
  await expect(heading(desk)).toHaveText('Sign in to Manyhands')
  await signInAs(desk, 'Ada')
  await expect(desk.button('Signed in as Ada')).toBeVisible()
})

test('a branch says who else opens it, and ending an invitation is called what it is', async ({ studio }) => {
  const invitation = await studio.admin.createInvitation({ label: 'Flo' })
  await studio.admin.members.changeOwner(studio.scene, invitation.id)
  const { id: branch } = await studio.script.branches.create('Try')
  const [flo, host] = [await studio.arrive(), await studio.arrive()]
  await flo.open(`${studio.origin}/s/${branch}#token=${invitation.token}`)
  await flo.button('Share').click()
  await flo.button('Members').click()
  await expect(flo.page.getByRole('dialog')).toContainText('its parent’s editors and owners have access too')
  await flo.press('Escape')

  await host.page.goto(`${studio.origin}/admin#token=${studio.server.adminToken}`)
  await host.button('Invite members').click()
  await host.page.getByRole('listitem').filter({ hasText: 'Flo' }).getByRole('button').click()
  await host.button('Remove member').click()

  await expect(flo.page.getByRole('alert')).toContainText('Your invitation no longer works')
})

test('a provider that is down or wrongly set up gives a page with the cause, and the admin gets in', async ({
  studio,
  serve,
}) => {
  const { server, provider, home } = await serve({ MANYHANDS_OIDC_CLIENT_SECRET: 'wrong' })
  const ada = await studio.arrive()
  const cause = ada.page.getByRole('alert')
  await ada.page.goto(`${home}/signed-in?code=stray&state=https://studio.test`)
  await expect(cause).toContainText('not begun in this browser')
  await ada.button('Try again').click()
  await ada.button('Cancel').click()
  await expect(cause).toContainText('did not sign you in')
  await signInAs(ada, 'Ada', 'Try again')
  await expect(cause).toContainText('does not accept this server’s client id or secret')
  await expectAccessible(ada)

  await provider.stop()
  await ada.button('Go back').click()
  await ada.button('Sign in').click()
  await expect(heading(ada)).toHaveText('You could not be signed in')
  await expect(cause).toContainText('cannot be reached')
  await ada.page.goto(`${home}/#token=${server.adminToken}`)
  await expect(ada.button('Signed in as Admin')).toBeVisible()
})

test('someone whose account is refused is told why, and can try another', async ({ studio, serve }) => {
  const { home } = await serve({ MANYHANDS_OIDC_DOMAINS: 'studio.test' })
  const ada = await studio.arrive()
  await ada.page.goto(home)

  await signInAs(ada, 'Private')
  await expect(ada.page.getByRole('alert')).toContainText('You signed in as ada@home.test')
  await signInAs(ada, 'Ada', 'Try again')

  await expect(ada.button('Signed in as Ada')).toBeVisible()
})

test('the admin page ends a link, a session, a member and a scene, and renews and hands on', async ({
  studio,
  serve,
}) => {
  const { server, home, admin, member } = await serve()
  const [ada, bo] = [await member('Ada'), await admin.createInvitation({ label: 'Bo' })]
  const { id: scene } = await ada.http.createScene('Harbour')
  const room = await connect({
    server: server.url,
    scene,
    token: (await ada.http.createLink(scene, { label: 'Client' })).token,
  })
  room.run(add({ name: 'Crate', content: { kind: 'box' } }))
  await room.saved()
  const host = await studio.arrive(WITH_DOCKS)
  const { page } = host
  const row = (text: string) => page.getByRole('row').filter({ hasText: text })
  await page.goto(`${home}/admin`)
  await expect(heading(host)).toHaveText('This page is for the admin')
  await page.goto(`${home}/#token=${server.adminToken}`)
  await page.getByRole('link', { name: 'Admin' }).click()
  await expect(row('ada@studio.test')).toContainText('Sign-in (1 session)1just now')
  await expectAccessible(host)

  await host.button('Links').click()
  await expect(row('Client')).toContainText('HarbourAda')
  await host.button('Revoke…').click()
  await host.button('Revoke link').click()
  await expect(page.getByText('There are no links.')).toBeVisible()
  await expect.poll(() => room.status).toBe('closed')

  await host.button('Members').click()
  await host.choose('Actions for Bo', 'Renew invitation…')
  await host.button('Renew invitation').click()
  const [, renewed] = (await page.getByLabel('Link', { exact: true }).inputValue()).split('#token=')
  expect(await new HttpClient(server.url, renewed).access()).toMatchObject({ id: bo.id })
  await host.press('Escape')
  await host.choose('Actions for Ada', 'End sessions…')
  await host.button('End sessions').click()
  await expect(row('Ada')).toContainText('0 sessions')
  await host.choose('Actions for Ada', 'Remove…')
  await host.button('Remove member').click()
  await expect(row('Ada')).toContainText('Removed')
  await host.choose('Actions for Ada', 'Hand on their scenes…')
  await page.getByLabel('Choose Bo').check()
  await host.button('Hand on to Bo').click()

  await host.button('Scenes').click()
  await page.getByLabel('Search scenes').fill('harb')
  await expect(page.locator('tbody tr')).toHaveText([/^Harbour\s*Bo\s*[\d.]+ KB/])
  await host.choose('Actions for Harbour', 'Delete…')
  await host.button('Delete scene').click()
  await expect(row('Harbour')).toContainText('Deleted')
})
