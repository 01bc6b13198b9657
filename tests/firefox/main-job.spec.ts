import type { Handle, Vec3 } from '@manyhands/gizmo-core'
import { add, connect, placeModel } from '@manyhands/sdk'
import { HttpClient } from '@manyhands/sdk/internal'
import { test as base, expect } from '@playwright/test'
import { hueOf } from '../browser/support/designer.ts'
import { compressedCrate } from '../browser/support/models.ts'
import { ServerProcess } from '../support/server-process.ts'
import { type Firefox, KEYS, openFirefox } from './webdriver.ts'

const test = base.extend<{ server: ServerProcess; firefox: Firefox }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async server({}, use) {
    const server = await ServerProcess.start()
    await use(server)
    await server.dispose()
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async firefox({}, use) {
    const firefox = await openFirefox()
    await use(firefox)
    await firefox.close()
  },
})

test('in Firefox, someone sees a model, moves it with a colleague, and works on offline', async ({
  server,
  firefox,
}) => {
  const admin = new HttpClient(server.url, server.adminToken)
  const { id: scene } = await admin.createScene('Test')
  const ben = await connect({ server: server.url, scene, token: server.adminToken, name: 'Ben' })
  const glb = await compressedCrate('draco', [0, 0.1, 1, 1])
  ben.run(placeModel(await admin.uploadModel(scene, 'Cargo.glb', new Blob([new Uint8Array(glb)]))))
  ben.run(add({ name: 'Wall', content: { kind: 'box', color: '#ff0000' }, position: [-2, 0.5, 0] }))
  await ben.saved()
  const stored = (name: string) => ben.scene.all().filter((entity) => entity.name === name)
  const [cargo] = stored('Cargo')

  const text = () => firefox.evaluate(() => document.body.textContent)
  const pixelOf = (place: Handle | Vec3) =>
    firefox.evaluate((at) => (typeof at === 'string' ? manyhands.handlePoint(at) : manyhands.screenPoint(at)), place)
  async function arrive() {
    await expect.poll(() => firefox.evaluate(() => 'manyhands' in window)).toBe(true)
    await firefox.evaluate(() => manyhands.setCamera({ position: [2, 4, 8], target: [0, 0.5, 0] }))
  }
  async function hueAt(place: Vec3) {
    const read = async (png: string, [x, y]: number[]) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')
      context.drawImage(image, 0, 0)
      return [...context.getImageData(x, y, 1, 1).data]
    }
    return hueOf(await firefox.evaluate(read, await firefox.screenshot(), await pixelOf(place)))
  }

  await test.step('the link opens the scene, with its model and its shape drawn', async () => {
    await firefox.goTo(`${server.url}/s/${scene}#token=${(await admin.createLink(scene)).token}`)
    await arrive()
    await expect.poll(() => hueAt([0, 0.3, 0.5])).toBe('blue')
    expect(await hueAt([-2, 0.5, 0.5])).toBe('red')
  })

  await test.step('a drag is seen as it goes, and saved as it ends', async () => {
    await firefox.click(await pixelOf([0, 0.3, 0.5]))
    const [x, y] = await pixelOf('move-x')
    await firefox.moveTo([x, y])
    await firefox.press()
    await firefox.moveTo([x + 50, y])
    await expect.poll(() => ben.shown(cargo.id).position[0]).toBeGreaterThan(0.3)
    await firefox.chord(KEYS.Control, 'd')
    await firefox.type(`2${KEYS.Enter}`)
    await firefox.release()
    await expect.poll(() => stored('Cargo')).toMatchObject([{ position: [2, 0, 0] }])
  })

  await test.step('a colleague’s drag is seen too', async () => {
    const grab = ben.grab([cargo.id])
    grab.move({ translation: [0, 2, 0] })
    await expect.poll(text).toContain('Ben is holding')
    await expect.poll(() => hueAt([1.7, 2.3, 0.5])).toBe('blue')
    grab.cancel()
    await expect.poll(text).not.toContain('Ben is holding')
  })

  await test.step('rename, copy, paste and undo go by their keys, and a pan pastes nothing', async () => {
    await firefox.type(`${KEYS.F2}hull${KEYS.Enter}${KEYS.Backspace}`)
    await firefox.click(await pixelOf([-2, 0.5, 0.5]))
    await firefox.chord(KEYS.Control, 'c')
    const [x, y] = await pixelOf([0, 0, 2])
    await firefox.moveTo([x, y])
    await firefox.press(1)
    await firefox.moveTo([x + 30, y])
    await firefox.release(1)
    await firefox.chord(KEYS.Control, 'v')
    await expect.poll(() => ben.scene.all().filter(({ parent }) => parent === null)).toHaveLength(3)
    await firefox.chord(KEYS.Control, 'z')
    await expect
      .poll(() => ben.scene.all().flatMap(({ name, parent }) => (parent ? [] : name)))
      .toEqual(['hull', 'Wall'])
  })

  await test.step('an edit made offline outlives a reload', async () => {
    await firefox.evaluate(() => manyhands.room.disconnect())
    await firefox.click(await pixelOf([-2, 0.5, 0.5]))
    await firefox.type(`${KEYS.F2}Gate${KEYS.Enter}`)
    await expect.poll(text).toContain('Offline · edits waiting')
    await firefox.reload()
    await arrive()
    await expect.poll(() => stored('Gate')).toHaveLength(1)
  })
  ben.close()
})
