// A browser that was last used with a release, and is opened again after the server's upgrade.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import { ask } from '../fixtures/observe.ts'
import { ServerProcess } from '../support/server-process.ts'
import { Designer } from './support/designer.ts'

const FIXTURES = join(import.meta.dirname, '../fixtures')

for (const release of readdirSync(FIXTURES).filter((name) => name.startsWith('release-'))) {
  test.describe(`a browser's storage from ${release}`, () => {
    const read = (name: string) => JSON.parse(readFileSync(join(FIXTURES, release, name), 'utf8'))
    const { scene, token } = read('expected.json')
    const { storage, shownOffline, onceSent } = read('browser.json')
    let server: ServerProcess
    let traveller: Designer

    test.beforeEach(async ({ browser }) => {
      server = await ServerProcess.start({ copyOf: join(FIXTURES, release, 'data') })
      const storageState = { cookies: [], origins: [{ ...storage, origin: server.url }] }
      const context = await browser.newContext({ viewport: { width: 760, height: 480 }, storageState })
      traveller = new Designer(await context.newPage())
    })

    test.afterEach(async () => {
      await traveller.page.context().close()
      await server.dispose()
    })

    // The address has no token: the browser remembers it.
    const open = () => traveller.open(`${server.url}/s/${scene}`)
    const shown = () => traveller.page.evaluate(() => manyhands.room.scene.all())
    const onServer = (path = '') => ask(server.url, token, `/scenes/${scene}${path}`)

    test('sends its unsent edits once, as the same person, and keeps a colleague’s', async () => {
      await open()

      await expect.poll(onServer).toMatchObject({ entities: onceSent })
      await expect(traveller.status).toHaveText('Saved')
      expect(await shown()).toMatchObject(onceSent)
      const { edits } = await onServer('/activity')
      const { value: secret } = storage.indexedDB
        .flatMap(({ stores }) => stores.flatMap(({ records }) => records))
        .find(({ key }) => key === 'person')
      expect(edits[0].author.name).toBe('Traveller')
      expect(secret).toContain(edits[0].author.person)

      await open()
      await expect(traveller.status).toHaveText('Saved')
      expect((await onServer('/activity')).edits).toEqual(edits)
    })

    test('shows the scene with those edits while the room is out of reach, and sends them later', async () => {
      let isReachable = false
      await traveller.page.route('**/snapshot', (route) => (isReachable ? route.continue() : route.abort()))
      await traveller.page.routeWebSocket(/\/sync\//, (socket) =>
        isReachable ? socket.connectToServer() : socket.close(),
      )
      await open()

      await expect(traveller.status).toContainText('Offline')
      expect(await shown()).toMatchObject(shownOffline)
      isReachable = true
      await expect.poll(onServer).toMatchObject({ entities: onceSent })
    })
  })
}
