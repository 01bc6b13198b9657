import { placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { compressedCrate, ktx2Crate } from './support/models.ts'
import { changes, openHistory, openTab, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

const [BLUE, GREEN] = [
  [0, 0.1, 1, 1],
  [0.1, 1, 0, 1],
]

test('models outlast a lost download, a lost WebGL context and a lost connection', async ({ studio }) => {
  const { script, admin, scene } = studio
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const hues = async () => [await ada.hueAt([-1.5, 0.5, 0.5]), await ada.hueAt([1.5, 0.5, 0.5])]

  await page.route('**/draco*.wasm', (route) => route.abort(), { times: 1 })
  await page.route('**/basis*.wasm', (route) => route.abort(), { times: 1 })
  for (const [name, x, glb] of [
    ['Draco', -1.5, await compressedCrate('draco', BLUE)],
    ['Basis', 1.5, ktx2Crate(GREEN)],
  ] as const) {
    const model = await admin.uploadModel(scene, `${name}.glb`, new Blob([new Uint8Array(glb)]))
    script.run(placeModel(model, { position: [x, 0.5, 0] }))
  }
  await expect.poll(hues).toEqual(['blue', 'green'])
  await expect(ada.toasts).toBeEmpty()
  expect(studio.faults.splice(0).join()).toContain("Couldn't load texture")

  const context = await page.evaluateHandle(() =>
    document.querySelector('canvas')?.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
  )
  await context.evaluate((extension) => extension?.loseContext())
  await expect(page.getByRole('alert')).toContainText('stopped drawing in 3D')
  expect(await hues()).toEqual(['dark', 'dark'])
  await context.evaluate((extension) => extension?.restoreContext())
  await expect(page.getByRole('alert')).toBeHidden()
  await expect.poll(hues).toEqual(['blue', 'green'])
  expect(studio.faults.splice(0).filter((fault) => !/Context (Lost|Restored)/.test(fault))).toEqual([])

  await page.route('**/api/**', (route) => route.abort())
  await page.evaluate(() => manyhands.room.disconnect())
  await openTab(ada, 'Models')
  await ada.button('Draco').dblclick()
  await expect(ada.button('Draco')).toContainText('×2')
})

test('a page whose script is lost says so', async ({ studio }) => {
  const { page } = await studio.arrive()
  await page.route('**/open-scene-*.js', (route) => route.abort())
  await page.goto((await studio.link('viewer')).url)
  await expect(page.getByRole('alert')).toContainText('could not be downloaded')
  // The failure itself still reaches the console.
  await expect.poll(() => studio.faults.splice(0)).toHaveLength(1)
})

test('following survives a reconnection and a reload, and an erased name comes back', async ({ studio }) => {
  const [ada, ben] = [await studio.join('Ada'), await studio.join('Ben')]
  await ada.button('Follow Ben (guest)').click()
  await ben.page.evaluate(() => manyhands.room.disconnect())
  await expect(ada.page.getByText('Waiting for Ben')).toBeVisible()
  await ben.page.evaluate(() => manyhands.room.reconnect())
  await expect(ada.page.getByText('Following Ben')).toBeVisible()

  await ben.page.reload()
  await ben.ready()
  await ben.lookFrom([3, 5, -4])
  const corner = async (designer: typeof ada) => (await designer.pixelOf([1, 1, 1])).map(Math.round)
  await expect.poll(() => corner(ada)).toEqual(await corner(ben))

  await ben.button('Who is here').click()
  await ben.page.getByLabel('Your name').press('End')
  await ben.press('Backspace', 'Backspace', 'Backspace', 'Escape')
  await expect(ben.button('Who is here').getByRole('img')).toHaveAccessibleName('Ben (guest)')
})

test('a comparison marks what was hidden and a deleted light, and messages keep off its bar', async ({ studio }) => {
  const { script, admin, scene } = studio
  const shed = await studio.add('Shed', { content: { kind: 'group' }, position: [-1.5, 0, 0] })
  await studio.add('Wall', { parent: shed })
  const lamp = await studio.add('Lamp', { content: { kind: 'light', type: 'point' }, position: [1.5, 1, 0] })
  await admin.history(scene, () => undefined).createCheckpoint('Start')
  script.run(update(shed, { hidden: true }))
  await studio.remove(lamp)

  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  await openHistory(ada, 'Checkpoints')
  await ada.page.getByRole('button', { name: /^Start/ }).click()
  await ada.button('Compare').click()
  await ada.lookFrom([0, 3, 8])
  await expect.poll(() => ada.hueAt([-1.5, 0.5, 0.5])).toBe('blue')
  await expect.poll(() => ada.hueAt([1.5, 1, 0])).toBe('red')

  await ada.press('c')
  await ada.click([0, 0, -2])
  await expect(ada.toasts).toContainText('pinned to an entity')
  const [message, bar] = [await ada.toasts.boundingBox(), await changes(ada).boundingBox()]
  expect((message?.y ?? 0) + (message?.height ?? 0)).toBeLessThan(bar?.y ?? 0)
})

test('on a touch screen, whatever can be pressed is at least 24 px each way', async ({ studio }) => {
  await studio.add('Crate', { position: [1, 0.5, 0], properties: { mass: 1 } })
  const ada = await studio.join('Ada', 'owner', {
    viewport: { width: 1024, height: 700 },
    hasTouch: true,
    isMobile: true,
  })
  const tooSmall = () =>
    ada.page.locator('button, a, input, select, hr, .fold, .scrub-handle, [role="slider"]').evaluateAll((all) =>
      all
        .filter((element): element is HTMLElement => element instanceof HTMLElement && element.checkVisibility())
        .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < 24)
        .map(({ outerHTML }) => outerHTML.slice(0, 120)),
    )
  await ada.select('Crate')
  for (const popover of ['Pick a colour', 'Settings', 'Who is here', 'Share']) {
    await ada.button(popover).tap()
    await expect(ada.page.getByRole('dialog')).toBeVisible()
    expect.soft(await tooSmall()).toEqual([])
    await ada.press('Escape')
  }
  for (const tab of ['History', 'Comments', 'Models']) {
    await openTab(ada, tab)
    expect.soft(await tooSmall()).toEqual([])
  }
})
