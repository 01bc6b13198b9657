import { cp, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { HttpClient } from '@manyhands/sdk/internal'
import { test as base, expect } from '@playwright/test'
import { ServerProcess } from '../support/server-process.ts'
import { Designer } from './support/designer.ts'

interface Installation {
  server: ServerProcess
  ada: Designer
  /** Changes a file of the installed build. */
  change(file: string, from: string, to: string): Promise<void>
  /** What the server has, by name. */
  names(): Promise<string[]>
}

const test = base.extend<{ installed: Installation }>({
  async installed({ page }, use) {
    const folder = await mkdtemp(join(tmpdir(), 'manyhands-installed-'))
    await cp('dist', folder, { recursive: true })
    await symlink(join(process.cwd(), 'node_modules'), join(folder, 'node_modules'), 'junction')
    await writeFile(join(folder, 'package.json'), '{ "type": "module" }')
    const server = await ServerProcess.start({ from: { cli: join(folder, 'cli.js') } })
    const { id } = await new HttpClient(server.url, server.adminToken).createScene('Test')
    const ada = new Designer(page)
    await ada.open(`${server.url}/s/${id}#token=${server.adminToken}`)

    await use({
      server,
      ada,
      async change(file, from, to) {
        const text = await readFile(join(folder, file), 'utf8')
        expect(text.includes(from)).toBe(true)
        await writeFile(join(folder, file), text.replace(from, to))
      },
      async names() {
        const headers = { authorization: `Bearer ${server.adminToken}`, connection: 'close' }
        const { entities } = await (await fetch(`${server.url}/api/scenes/${id}`, { headers })).json()
        return entities.map(({ name }: { name: string }) => name)
      },
    })
    await server.dispose()
    await rm(folder, { recursive: true, force: true })
  },
})

test.use({ viewport: { width: 760, height: 480 } })

async function addBoxWhileStopped({ server, ada }: Installation) {
  await server.stop()
  await expect(ada.status).toHaveText('Offline')
  await ada.choose('Add', 'Box')
}

async function reload(ada: Designer) {
  await Promise.all([ada.page.waitForEvent('load'), ada.button('Reload').click()])
  await expect(ada.status).toHaveText('Saved')
  await expect(ada.button('Reload')).toBeHidden()
}

test('a page left open across a new build saves its edits, and offers a reload', async ({ installed }) => {
  const { server, ada, change, names } = installed
  await addBoxWhileStopped(installed)
  await change('client/index.html', '</body>', '<!-- a later build --></body>')
  await server.restart()

  await expect(ada.page.getByText('Manyhands has been upgraded')).toBeVisible()
  await expect.poll(names).toEqual(['Box'])
  await reload(ada)
})

test('a page left open across a new wire version keeps its edits, and sends them after the reload', async ({
  installed,
}) => {
  const { server, ada, change, names } = installed
  await addBoxWhileStopped(installed)
  const [same, another] = ['function checkVersion(version) {', 'function checkVersion(version) { version--;']
  await change('cli.js', same, another)
  await server.restart()

  await expect(ada.page.getByRole('alert')).toContainText('Your unsaved edits are kept in this browser')
  expect(await names()).toEqual([])
  // There is only one editor to reload into, so the server goes back to the version that it speaks.
  await change('cli.js', another, same)
  await server.restart()
  await reload(ada)
  await expect.poll(names).toEqual(['Box'])
})
