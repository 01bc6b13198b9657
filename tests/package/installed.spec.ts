import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@playwright/test'
import manifest from '../../package.json' with { type: 'json' }
import { toolScript } from '../../scripts/tools.ts'
import { ServerProcess } from '../support/server-process.ts'
import { installProject, SOURCES, shell } from './install.ts'
import { serveSite } from './site.ts'

for (const [sourceName, makeSource] of Object.entries(SOURCES)) {
  test.describe(`installed from ${sourceName}`, () => {
    // After a failure Playwright starts a new worker, which would install all over again for each test.
    test.describe.configure({ mode: 'serial' })

    let scratch: string
    let project: string
    let server: ServerProcess
    let site: Awaited<ReturnType<typeof serveSite>>

    const installed = (path: string) => join(project, 'node_modules/manyhands', path)
    const node = (args: string) => shell(`"${process.execPath}" ${args}`, project)

    async function api(path: string, body?: object) {
      const response = await fetch(`${server.url}/api${path}`, {
        headers: { authorization: `Bearer ${server.adminToken}`, 'content-type': 'application/json' },
        ...(body && { method: 'POST', body: JSON.stringify(body) }),
      })
      expect(response.ok).toBe(true)
      return response.json()
    }

    test.beforeAll(async () => {
      // With empty caches, this downloads every build tool.
      test.setTimeout(900_000)
      scratch = mkdtempSync(join(tmpdir(), 'manyhands-package-'))
      project = join(scratch, 'project')
      mkdirSync(join(scratch, 'source'))
      await installProject(await makeSource(join(scratch, 'source')), project)
      site = await serveSite(installed('dist/sdk.js'))
      server = await ServerProcess.start({
        from: { cli: installed(manifest.bin.manyhands) },
        adminToken: null,
        args: ['--allow-origin', site.url],
      })
    })

    test.afterAll(async () => {
      site?.close()
      await server?.dispose()
      rmSync(scratch, { recursive: true, force: true, maxRetries: 5 })
    })

    test('npm finds the manyhands command', async () => {
      const { stdout } = await shell('npm exec --no -- manyhands serve --help', project)
      expect(stdout).toContain('--port')
    })

    test('the printed link opens the editor, with all its assets', async ({ page }) => {
      const problems: string[] = []
      page.on('pageerror', (error) => problems.push(error.message))
      page.on('response', (response) => response.status() >= 400 && problems.push(response.url()))

      await page.goto(server.link)
      await page.waitForFunction(() => window.manyhands?.room.scene.all().length > 0)

      await expect(page.locator('canvas').first()).toBeVisible()
      expect(problems).toEqual([])
    })

    test('a Node program that has its own Yjs saves an edit with the SDK, quietly', async () => {
      const { id } = await api('/scenes', { name: 'From Node' })

      const output = await node(`add-crate.js ${server.url} ${id} ${server.adminToken}`)

      expect(output).toEqual({ stdout: '', stderr: '' })
      await server.kill()
      await server.restart()
      expect((await api(`/scenes/${id}`)).entities).toMatchObject([{ name: 'Crate', position: [1, 2, 3] }])
    })

    test('a page on another origin saves an edit with the SDK, without a bundler', async ({ page }) => {
      const { id } = await api('/scenes', { name: 'From a page' })
      await page.goto(site.url)
      await page.evaluate(
        async ({ sdkUrl, options }) => {
          const { add, connect } = await import(sdkUrl)
          const room = await connect(options)
          room.run(add({ name: 'Ball', content: { kind: 'sphere' } }))
          await room.saved()
        },
        { sdkUrl: `${site.url}/sdk.js`, options: { server: server.url, scene: id, token: server.adminToken } },
      )

      expect((await api(`/scenes/${id}`)).entities).toMatchObject([{ name: 'Ball' }])
    })

    test('a Node program moves a target with the gizmo', async () => {
      const { stdout } = await node('move-target.js')
      expect(JSON.parse(stdout)).toEqual([3, 0, 0])
    })

    test('TypeScript takes right calls and rejects wrong ones, with no other types installed', async () => {
      const strict = '--noEmit --strict --skipLibCheck false --target es2022 --lib es2022'
      for (const module of ['nodenext', 'preserve']) {
        await node(`"${toolScript('tsc')}" ${strict} --module ${module} typed.ts`)
      }
    })

    test('it holds the build and the licences, and no sources', () => {
      expect(
        readdirSync(installed('.'))
          .filter((name) => name !== 'README.md')
          .sort(),
      ).toEqual(['LICENSE', 'dist', 'package.json'])
      const notices = readFileSync(installed('dist/THIRD-PARTY-NOTICES.txt'), 'utf8')
      for (const name of ['fastify', 'yjs', 'three', '@fontsource-variable/inter']) {
        expect(notices).toContain(`\n${name} `)
      }
    })
  })
}
