import { get } from 'node:https'
import { HttpClient } from '@manyhands/sdk/internal'
import { expect, test } from '@playwright/test'
import { Designer } from '../browser/support/designer.ts'
import { signInAs } from '../browser/support/sign-in.ts'
import { crateGlb } from '../support/glb.ts'
import { startProvider } from '../support/provider.ts'
import { ServerProcess } from '../support/server-process.ts'
import { freePorts } from '../support/services.ts'
import { startNginx } from './support/nginx.ts'

let server: ServerProcess
let stopNginx: () => Promise<void>
let provider: Awaited<ReturnType<typeof startProvider>>
let port = 0
const home = () => `https://studio.test:${port}/scenes`

test.use({ ignoreHTTPSErrors: true, viewport: { width: 760, height: 480 } })

test.beforeAll(async () => {
  ;[port = 0] = await freePorts(1)
  provider = await startProvider()
  provider.register(home())
  server = await ServerProcess.start({ adminToken: null, args: ['--public-url', home()], env: provider.env })
  stopNginx = await startNginx(port, server.url)
})

test.afterAll(async () => {
  await stopNginx?.()
  await server?.dispose()
  await provider?.stop()
})

test('behind nginx, with TLS and under a path, two people edit together by the links that the server makes', async ({
  page,
  context,
}) => {
  const faults: string[] = []
  context.on('weberror', (error) => faults.push(String(error.error())))
  context.on('request', (request) => {
    if (request.url().startsWith('http') && !request.url().startsWith(`${home()}/`)) faults.push(request.url())
  })
  expect(server.link).toContain(`${home()}/s/`)
  const scene = new URL(server.link).pathname.split('/').at(-1) ?? ''
  const admin = new Designer(page)
  await admin.open(server.link)
  const guest = new Designer(await context.newPage())
  await guest.open((await new HttpClient(server.url, server.adminToken).createLink(scene)).url)

  await guest.select('Crate')
  const [x = 0, ...rest] = (await guest.position('Crate')) ?? []
  await guest.lookFrom([6, 4, 10], [x, 0, 4])
  await guest.dragExactly('move-x', '2')
  await guest.dropFile('statue.glb', crateGlb(), [380, 300])

  await expect.poll(() => admin.position('Crate')).toEqual([expect.closeTo(x + 2), ...rest])
  await expect
    .poll(() => admin.page.evaluate(() => manyhands.room.scene.all().map(({ name }) => name)))
    .toContain('statue')
  await guest.page.close()
  await page.goto(`${home()}/`)
  await expect(page.locator(`a[href^="${home()}/s/${scene}"]`).first()).toBeVisible()
  expect(faults).toEqual([])
})

test('behind nginx, signing in comes back under the path, to the scene, and the admin page is there too', async ({
  page,
}) => {
  const admin = new HttpClient(server.url, server.adminToken)
  const { id: scene } = await admin.createScene('Harbour')
  await admin.members.share(scene, 'all', 'commenter')
  const ada = new Designer(page)

  await page.goto(`${home()}/s/${scene}`)
  await signInAs(ada, 'Ada')
  await ada.ready()

  expect(page.url()).toBe(`${home()}/s/${scene}`)
  expect(await page.evaluate(() => [manyhands.room.role, manyhands.room.people.me.name])).toEqual(['commenter', 'Ada'])
  await page.goto(`${home()}/admin#token=${server.adminToken}`)
  await expect(page.getByRole('row').filter({ hasText: 'ada@studio.test' })).toBeVisible()
})

test('behind nginx, one address’s wrong guesses do not count against another, and metrics are not public', async () => {
  const statusOf = (path: string, localAddress: string, claimed = localAddress) =>
    new Promise((resolve, reject) => {
      const headers = { authorization: 'Bearer wrong', 'x-forwarded-for': claimed }
      const request = { host: '127.0.0.1', port, path, localAddress, headers, rejectUnauthorized: false }
      get(request, (response) => resolve(response.resume().statusCode)).on('error', reject)
    })

  let claims = 10
  const guess = () => statusOf('/scenes/api/access', '127.0.0.2', `127.0.0.${claims++ % 250}`)
  await expect.poll(guess, { intervals: [1] }).toBe(429)

  expect(await statusOf('/scenes/api/access', '127.0.0.3')).toBe(401)
  expect(await statusOf('/scenes/metrics', '127.0.0.3')).toBe(404)
})
