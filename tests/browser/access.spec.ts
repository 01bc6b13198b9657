import { add } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const heading = ({ page }: Designer) => page.getByRole('heading', { level: 1 })

test('a viewer watches, and has no way to edit', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const vi = await studio.join('Vi', 'viewer')
  await expect(vi.page.getByText('View only')).toBeVisible()
  await expect(vi.button('Add')).toBeHidden()

  await vi.click([0, 0.5, 0])
  expect(await vi.selected()).toEqual(['Crate'])
  await expect(vi.pixelOf('move-x')).rejects.toThrow('not on screen')
  await vi.page.keyboard.press('Delete')
  await vi.dropFile('Cargo.glb', crateGlb(), [400, 300])
  await expect(vi.toasts).toContainText('not change it')

  studio.script.grab([crate]).move({ translation: [1, 0, 0] })
  await expect.poll(() => vi.position('Crate')).toEqual([1, 0.5, 0])
  await expect(vi.page.getByText('Script is holding')).toBeVisible()
  await expect(vi.button('Break lock')).toBeHidden()
  await expect(vi.page.getByRole('treeitem')).toHaveCount(1)
})

test('an owner breaks a lock, and makes, lists and revokes a link', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.join('Ada', 'owner')
  const grab = studio.script.grab([crate])
  await ada.select('Crate')
  await ada.button('Break lock').click()
  expect(await grab.ended).toMatchObject({ ok: false })

  await ada.button('Share').click()
  await ada.page.getByLabel('Who it is for').fill('The client')
  await ada.page.getByLabel('Expiry').selectOption('For a day')
  await ada.button('Create link').click()
  const listed = ada.page.getByRole('listitem').filter({ hasText: 'The client' })
  await expect(listed).toContainText('Can edit · until')
  await listed.getByRole('button', { name: 'Revoke…' }).click()
  await ada.button('Revoke link').click()
  await expect(listed).toBeHidden()
  expect((await studio.admin.listLinks(studio.scene)).links.map(({ label }) => label)).not.toContain('The client')
})

test('a revoked link puts out its tabs, which do not sync with each other', async ({ studio }) => {
  await studio.add('Crate')
  const link = await studio.link('editor')
  const first = await studio.arrive()
  const second = new Designer(await first.page.context().newPage())
  for (const tab of [first, second]) await tab.open(link.url)

  // The first tab edits without knowing that it is out.
  await first.page.evaluate(() => manyhands.room.disconnect())
  await studio.admin.revokeLink(studio.scene, link.id)
  await expect(second.page.getByRole('alert')).toContainText('This link no longer works')
  await first.choose('Add', 'Cone')
  await first.page.evaluate(() => manyhands.room.reconnect().catch(() => {}))
  await expect(first.page.getByRole('alert')).toContainText('Your unsaved edits are kept')
  studio.script.run(add({ name: 'Secret', content: { kind: 'box' } }))
  await studio.script.saved()

  await expect(second.status).toHaveText('Disconnected')
  await expect(second.page.getByRole('treeitem')).toHaveText(['Crate'])
  await expect(first.page.getByRole('treeitem')).toHaveText(['Crate', 'Cone'])
  expect(studio.script.scene.all().map(({ name }) => name)).toEqual(['Crate', 'Secret'])
  await second.page.reload()
  await expect(heading(second)).toHaveText('This link no longer works')
})

test('whatever keeps a scene from opening gets a page that says so', async ({ studio }) => {
  const ada = await studio.arrive()
  const { page } = ada
  const { url } = await studio.link('editor')

  await page.goto(`${studio.origin}/s/${studio.scene}`)
  await expect(heading(ada)).toHaveText('You need a link to come in')
  await page.goto(`${studio.origin}/s/nowhere#token=${studio.server.adminToken}`)
  await expect(heading(ada)).toHaveText('There is no such scene')

  await page.route('**/api/**', (route) => route.abort())
  await page.goto(url)
  await expect(heading(ada)).toHaveText('The server is not answering')

  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }))
  await ada.button('Try again').click()
  await expect(heading(ada)).toHaveText('This browser cannot draw in 3D')
})

test('the admin invites a member, who makes a scene and finds it at home', async ({ studio }) => {
  const admin = await studio.arrive()
  await admin.page.goto(`${studio.origin}/#token=${studio.server.adminToken}`)
  await expect(admin.page.getByRole('link', { name: 'Garden temple' })).toBeVisible()
  await admin.button('Invite members').click()
  await admin.button('Create invitation').click()

  const member = await studio.arrive()
  await member.page.goto(await admin.page.getByLabel('Link', { exact: true }).inputValue())
  await member.page.getByLabel('Name of the new scene').fill('<b>Harbour</b>')
  await member.button('Create scene').click()
  await member.ready()
  await expect(member.page).toHaveTitle('<b>Harbour</b> · Manyhands')
  await member.page.getByRole('link', { name: 'All scenes' }).click()
  await expect(member.page.getByRole('listitem')).toHaveText([/^<b>Harbour<\/b>/])
  await expect(member.button('Invite members')).toBeHidden()
})
