// Making links, and what a browser keeps of them.
import { expect } from '@playwright/test'
import { ServerProcess } from '../support/server-process.ts'
import { expectAccessible } from './support/axe.ts'
import { Designer } from './support/designer.ts'
import { WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

const heading = ({ page }: Designer) => page.getByRole('heading', { level: 1 })
const tokenOf = (url: string) => url.split('#token=')[1] as string

/** All that the page's origin has stored, as text, and how many copies of scenes. */
const storedBy = ({ page }: Designer) =>
  page.evaluate(async () => ({
    text: JSON.stringify(localStorage),
    copies: (await indexedDB.databases()).filter(({ name }) => name?.includes('/document/')).length,
  }))

test('a viewer has no History or Comments tab unless the link was made with history', async ({ studio }) => {
  await studio.remove(await studio.add('Secret'))
  await studio.add('Crate')
  const ada = await studio.join('Ada', 'owner', WITH_DOCKS)
  const issued = ada.page.locator('.issued')
  async function create(label: string) {
    await ada.page.getByLabel('Who it is for').fill(label)
    await ada.button('Create link').dblclick()
    await expect(issued).toContainText(`For ${label}`)
    await expect(ada.page.getByLabel('Who it is for')).toHaveValue('')
    return ada.page.getByLabel('Link', { exact: true }).inputValue()
  }

  await ada.button('Share').click()
  await create('Bo')
  await ada.page.getByLabel('Role').selectOption('Can view')
  await expect(issued).toContainText('For BoCan edit')
  await ada.page.getByLabel('Include history').check()
  const withHistory = await create('Producer')
  await expect(issued).toContainText('Can view · with history')
  const plain = await create('Client')
  await expect(ada.page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Your linkOwner/,
    /^BoCan edit/,
    /^ProducerCan view · with history/,
    /^ClientCan view · no history/,
  ])
  await expectAccessible(ada, '[role="dialog"]')

  const visitor = await studio.arrive(WITH_DOCKS)
  const failed: string[] = []
  visitor.page.on('response', (response) => response.status() >= 400 && failed.push(response.url()))
  const tabs = visitor.page.getByRole('tab', { name: /History|Comments/ })
  await visitor.open(plain)
  await expect(visitor.page.getByRole('treeitem')).toHaveText(['Crate'])
  await expect(tabs).toHaveCount(0)
  await visitor.button('Main menu').click()
  await visitor.page.keyboard.press('Escape')
  await visitor.button('Share').click()
  await expect(visitor.page.getByLabel('Link', { exact: true })).toHaveValue(plain)
  await visitor.page.goto('about:blank')
  await visitor.open(withHistory)
  await expect(tabs).toHaveCount(2)
  await visitor.page.goto('about:blank')
  await visitor.open((await studio.link('commenter')).url)
  await expect(tabs).toHaveCount(1)
  expect(failed).toEqual([])
})

test('a double click on Revoke only asks, and the question says what ends', async ({ studio }) => {
  const ada = await studio.join('Ada', 'owner', WITH_DOCKS)
  const rows = ada.page.getByRole('dialog').getByRole('listitem')
  await ada.button('Share').click()
  for (const count of [2, 3]) {
    await ada.button('Create link').click()
    await expect(rows).toHaveCount(count)
  }

  await rows.first().getByRole('button').dblclick()
  await expect(rows.first()).toContainText('2 links that were made with it end too. You lose your own access.')
  await ada.page.getByText('Your own link').click()
  expect(tokenOf(await ada.page.getByRole('textbox', { name: 'Your own link' }).inputValue())).toMatch(/^mh_/)
  await ada.button('Cancel').click()
  await rows.nth(1).getByRole('button').dblclick()
  await ada.button('Revoke link').dblclick()

  await expect(rows).toHaveCount(2)
  expect((await studio.admin.listLinks(studio.scene)).links).toHaveLength(2)
})

test('a revoked link’s copy goes, and its unsent edits wait to be sent or discarded', async ({ studio }) => {
  const ada = await studio.arrive()
  const { page } = ada
  const asked: string[] = []
  page.on('dialog', (dialog) => {
    asked.push(dialog.type())
    dialog.accept()
  })
  async function editAndBeRevoked(shape: string) {
    const link = await studio.link('editor')
    await page.goto('about:blank')
    await ada.open(link.url)
    await expect(ada.status).toHaveText('Saved')
    expect(await storedBy(ada)).toMatchObject({ copies: 1, text: expect.stringContaining(tokenOf(link.url)) })
    await page.evaluate(() => manyhands.room.disconnect())
    await ada.choose('Add', shape)
    await studio.admin.revokeLink(studio.scene, link.id)
    await page.reload()
    await expect(heading(ada)).toHaveText('This link no longer works')
    await expect(page.getByText('This browser has 1 unsent edit')).toBeVisible()
    expect(await storedBy(ada)).toMatchObject({ copies: 0, text: expect.not.stringContaining('mh_') })
  }

  await editAndBeRevoked('Cone')
  await editAndBeRevoked('Sphere')
  await ada.button('Discard unsent edits…').click()
  await ada.button('Discard').click()
  await expect(page.getByText('unsent edit')).toHaveCount(0)
  await page.goto('about:blank')
  await ada.open((await studio.link('editor')).url)
  await expect(ada.status).toHaveText('Saved')

  expect(studio.script.scene.all().map(({ name }) => name)).toEqual(['Cone'])
  expect(asked).toEqual(['beforeunload', 'beforeunload'])
})

test('a browser that grants persistent storage closes with unsent edits without asking', async ({ studio }) => {
  const ada = await studio.arrive()
  await ada.page.addInitScript(() =>
    Object.defineProperty(navigator, 'storage', { value: { persist: async () => true } }),
  )
  await ada.open((await studio.link('editor')).url)
  await ada.page.evaluate(() => manyhands.room.disconnect())
  await ada.choose('Add', 'Cone')

  const wouldAsk = () => ada.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))
  await expect.poll(wouldAsk).toBe(false)
  await expect(ada.status).toHaveText('Offline · edits waiting')
})

test('Forget this browser leaves no token and no copy, in any tab or behind the Back button', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.arrive()
  const other = new Designer(await ada.page.context().newPage())
  await other.open((await studio.link('editor')).url)
  await ada.open(`${studio.origin}/s/${studio.scene}#token=${studio.server.adminToken}`)
  await ada.page.getByRole('link', { name: 'All scenes' }).click()

  await ada.button('Signed in as Admin').click()
  await ada.button('Forget this browser…').click()
  await ada.button('Forget this browser').click()

  for (const tab of [ada, other]) await expect(heading(tab)).toHaveText('You need a link to come in')
  await ada.page.goBack()
  await expect(heading(ada)).toHaveText('You need a link to come in')
  await expect.poll(() => storedBy(ada)).toEqual({ copies: 0, text: expect.not.stringMatching(/mh_|admin-token/) })
})

test('a server on the wrong data folder makes a browser forget nothing', async ({ studio }) => {
  const [wrong, ada] = [await ServerProcess.start({ adminToken: 'another-admin-token' }), await studio.arrive()]
  try {
    const [{ url }, invitation] = [await studio.link('editor'), await studio.admin.createInvitation()]
    await ada.open(url)
    await ada.page.goto(`${studio.origin}/#token=${invitation.token}`)
    await expect(ada.page.getByRole('link', { name: 'Test' })).toBeVisible()

    await ada.page.route('**/api/**', async (route) => {
      const response = await route.fetch({ url: route.request().url().replace(studio.origin, wrong.url) })
      await route.fulfill({ response })
    })
    await ada.page.reload()
    await expect(heading(ada)).toHaveText('This server does not accept your links')
    await ada.page.unrouteAll()
    await ada.button('Try again').click()

    await expect(ada.page.getByRole('link', { name: 'Test' })).toBeVisible()
    await expect(ada.button('Create scene')).toBeVisible()
    expect((await storedBy(ada)).copies).toBe(1)
  } finally {
    await wrong.dispose()
  }
})

test('with two invitations the home page says who you are, and new scenes are theirs', async ({ studio }) => {
  const ada = await studio.arrive()
  const { page } = ada
  const invite = (label: string) => studio.admin.createInvitation({ label })
  const [older, newer, dead] = [await invite('Older'), await invite('Newer'), await invite('Dead')]
  await studio.admin.revokeInvitation(dead.id)
  await page.goto(`${studio.origin}/#token=${older.token}`)
  await expect(ada.button('Signed in as Older')).toBeVisible()
  await page.goto(`${studio.origin}/#token=${newer.token}`)
  await expect(ada.button('Signed in as Newer')).toBeVisible()

  await page.goto(`${studio.origin}/#token=${dead.token}`)
  await page.getByRole('link', { name: 'Go to the home page' }).click()
  await ada.button('Signed in as Newer').click()
  await page.getByLabel('Older').click()
  await expect(ada.button('Signed in as Older')).toBeVisible()
  await expectAccessible(ada)
  await page.getByText('Your own link').click()
  await page.reload()
  await ada.button('Signed in as Older').click()
  await page.getByLabel('Newer').click()
  await page.keyboard.press('Escape')
  await expect(ada.button('Signed in as Newer')).toBeVisible()
  await page.getByLabel('Name of the new scene').fill('Harbour')
  await ada.button('Create scene').click()
  await ada.ready()

  await studio.admin.revokeInvitation(older.id)
  await page.getByRole('link', { name: 'All scenes' }).click()
  await expect(page.getByRole('link', { name: 'Harbour' })).toBeVisible()
})

test('the link that the server prints signs in one browser, which may open it again', async ({ studio }) => {
  const server = await ServerProcess.start({ adminToken: null })
  try {
    const [first, second] = [await studio.arrive(), await studio.arrive()]
    await first.open(server.link)
    await first.page.goto('about:blank')
    await first.open(server.link)
    expect(await first.page.evaluate(() => [manyhands.room.role, location.hash])).toEqual(['owner', ''])

    await second.page.goto(server.link)
    await expect(heading(second)).toHaveText('This sign-in link has been used, or has expired')
  } finally {
    await server.dispose()
  }
})
