import type { Role } from '@manyhands/protocol'
import { add, connect, type NewEntity, type Room, remove } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { type Browser, type BrowserContext, type BrowserContextOptions, test as base, expect } from '@playwright/test'
import { ServerProcess } from '../../support/server-process.ts'
import { Designer } from './designer.ts'

/** Small, because WebGL runs in software. */
const VIEWPORT = { width: 760, height: 480 }

interface Arrival extends BrowserContextOptions {
  name?: string
  color?: string
}

interface Host {
  server: ServerProcess
  firstLink: string
}

/** A real server, a new scene on it, and the browsers that come to it. */
class Studio {
  readonly server: ServerProcess
  /** What the server printed when it first started. */
  readonly firstLink: string
  readonly admin: HttpClient
  /** Uncaught errors and breaches of the content security policy, in any tab. */
  readonly faults: string[] = []
  scene = ''
  /** A script that is in the scene, as its owner. */
  script!: Room
  readonly #browser: Browser
  readonly #rooms: Room[] = []
  readonly #contexts: BrowserContext[] = []

  constructor({ server, firstLink }: Host, browser: Browser) {
    this.firstLink = firstLink
    this.server = server
    this.admin = new HttpClient(server.url, server.adminToken)
    this.#browser = browser
  }

  /** Not a secure context, like an address on a LAN. */
  get origin() {
    return this.server.url.replace('127.0.0.1', 'studio.test')
  }

  async open() {
    this.scene = (await this.admin.createScene('Test')).id
    this.script = await this.connect('Script')
  }

  async connect(name: string, scene = this.scene) {
    const { url, adminToken } = this.server
    const room = await connect({ server: url, scene, token: adminToken, name, color: '#2dd4d4' })
    this.#rooms.push(room)
    return room
  }

  /** A grey box on the ground at the origin, unless told otherwise. */
  async add(name: string, entity: Partial<NewEntity> = {}) {
    const result = this.script.run(
      add({ name, content: { kind: 'box', color: '#444444' }, position: [0, 0.5, 0], ...entity }),
    )
    if (!result.ok) throw new Error(result.message)
    await this.script.saved()
    return result.ids[0] as string
  }

  async remove(id: string) {
    this.script.run(remove(id))
    await this.script.saved()
  }

  async link(role: Role, terms: { history?: boolean; label?: string } = {}) {
    const { id, token } = await this.admin.createLink(this.scene, { role, ...terms })
    return { id, url: `${this.origin}/s/${this.scene}#token=${token}` }
  }

  /** Someone at a browser of their own, who has opened nothing yet. */
  async arrive({ name, color = '#f473d0', ...options }: Arrival = {}) {
    const context = await this.#browser.newContext({ viewport: VIEWPORT, ...options })
    this.#contexts.push(context)
    context.on('weberror', (error) => this.faults.push(String(error.error().stack)))
    context.on(
      'console',
      (message) => /Content Security Policy|THREE\./.test(message.text()) && this.faults.push(message.text()),
    )
    await context.addInitScript(
      (identity) => {
        addEventListener('securitypolicyviolation', ({ blockedURI }) =>
          console.error(`Content Security Policy: ${blockedURI}`),
        )
        if (identity.name && location.host) localStorage['manyhands/identity'] ??= JSON.stringify(identity)
      },
      { name, color },
    )
    return new Designer(await context.newPage())
  }

  /** Someone in the scene, looking at its origin. */
  async join(name: string, role: Role = 'editor', { history, ...arrival }: Arrival & { history?: boolean } = {}) {
    const designer = await this.arrive({ name, ...arrival })
    await designer.open((await this.link(role, { history })).url)
    await designer.lookFrom([4, 4, 6])
    return designer
  }

  async close() {
    for (const room of this.#rooms) room.close()
    for (const context of this.#contexts) await context.close()
  }
}

export const test = base.extend<{ studio: Studio }, { host: Host }>({
  host: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await ServerProcess.start({ adminToken: null })
      await use({ server, firstLink: server.link })
      await server.dispose()
    },
    { scope: 'worker' },
  ],

  async studio({ host, browser }, use) {
    const studio = new Studio(host, browser)
    await studio.open()
    await use(studio)
    await studio.close()
    expect(studio.faults).toEqual([])
  },
})
