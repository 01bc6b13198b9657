import type { Vec3 } from '@manyhands/gizmo-core'
import { add, paste, placeModel, remove, replaceModel, ungroup } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import type { Designer } from './support/designer.ts'
import { openTab, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

const pinOf = ({ page }: Designer) => page.getByRole('button', { name: /^Comment by/ })
const threadsOf = ({ page }: Designer) => page.getByRole('list', { name: 'Threads' })

/** How many pixels the pin's pointed corner is from a point in the world. */
async function pinOffset(designer: Designer, point: Vec3, at = 0) {
  const [box, [x, y]] = await Promise.all([pinOf(designer).nth(at).boundingBox(), designer.pixelOf(point)])
  return box ? Math.hypot(box.x - x, box.y + box.height - y) : Infinity
}

test('a commenter pins a comment that follows a drag, then replies, resolves and deletes', async ({ studio }) => {
  const door = await studio.add('Door')
  const critic = await studio.join('Critic', 'commenter', WITH_DOCKS)
  const { page } = critic
  const text = '<img src=x onerror=alert(1)> too narrow?'
  await critic.click([0, 0.5, 0.5])
  await page.keyboard.press('Delete')
  await page.keyboard.press('c')
  await critic.click([0.25, 0.75, 0.5])
  await page.keyboard.type(text)

  await page.route('**/comments', (route) => route.abort(), { times: 1 })
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Not sent.')
  await expect(page.getByLabel('Add a comment')).toHaveValue(text)
  await page.keyboard.press('Enter')
  await expect.poll(() => pinOffset(critic, [0.25, 0.75, 0.5])).toBeLessThan(3)

  const grab = studio.script.grab([door])
  expect(await grab.granted).toMatchObject({ ok: true })
  grab.move({ translation: [-1.5, 0, 0] })
  await expect.poll(() => pinOffset(critic, [-1.25, 0.75, 0.5])).toBeLessThan(3)
  grab.cancel()

  await pinOf(critic).click()
  await expect(threadsOf(critic).getByText(text, { exact: true })).toBeVisible()
  await page.getByRole('textbox', { name: 'Reply' }).fill('And too low.')
  await page.keyboard.press('Enter')
  await expect(threadsOf(critic).getByRole('article')).toContainText('And too low.')
  await expect(page.getByRole('textbox', { name: 'Reply' })).toHaveValue('')

  await critic.button('Resolve').click()
  await expect(pinOf(critic)).toBeHidden()
  const asWritten = await critic.pixelOf([1, 1, 1])
  await critic.lookFrom([-9, 2, -9])
  await critic.button('Resolved 1').click()
  await threadsOf(critic).getByRole('button').click()
  await expect.poll(async () => (await critic.pixelOf([1, 1, 1])).map(Math.round)).toEqual(asWritten.map(Math.round))

  await critic.button('Delete…').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await expect(page.getByText('No resolved comments')).toBeVisible()
})

test('a pin stays in place through a cut and paste, a new version of a model and an ungroup', async ({ studio }) => {
  const { script } = studio
  const upload = (node: object) => script.models.upload('Car.glb', crateGlb({ nodes: [node] }))
  const [old, next] = [await upload({ name: 'Body', mesh: 0 }), await upload({ name: 'Hull', translation: [0, 0, 1] })]
  script.run([
    add({ id: 'yard', content: { kind: 'group' }, position: [1, 0, 0] }),
    placeModel(old, { id: 'car', parent: 'yard' }),
  ])
  await script.saved()
  const critic = await studio.join('Critic', 'commenter', WITH_DOCKS)
  const body = script.scene.all().at(-1)?.id ?? ''
  for (const entity of ['yard', body]) {
    await critic.page.evaluate((entity) => {
      const viewpoint = { position: [0, 2, 5], target: [0, 0, 0] }
      return manyhands.room.review.comment({ entity, point: [0, 1, 0], viewpoint, text: 'Here' })
    }, entity)
  }

  const { text } = script.copy('yard')
  for (const command of [remove('yard'), paste(text), replaceModel(old, next), ungroup('yard')]) script.run(command)
  await expect(critic.row('Car')).toHaveAttribute('aria-level', '1')

  for (const at of [0, 1]) await expect.poll(() => pinOffset(critic, [1, 1, 0], at)).toBeLessThan(3)
})

test('a viewer with history sees a comment arrive, and can only read it', async ({ studio }) => {
  const entity = await studio.add('Door')
  const viewer = await studio.join('Viewer', 'viewer', { ...WITH_DOCKS, history: true })
  await openTab(viewer, 'Comments')
  await expect(viewer.page.getByText('No open comments')).toBeVisible()
  await studio.admin.history(studio.scene, () => undefined).comment({ entity, text: 'Wider, please.' })

  await pinOf(viewer).press('Enter')
  await expect(threadsOf(viewer).getByRole('paragraph')).toHaveText('Wider, please.')
  await expect(threadsOf(viewer).getByRole('button')).toHaveCount(1)
  await expect(threadsOf(viewer).getByRole('textbox')).toBeHidden()
  await viewer.page.keyboard.press('c')
  await viewer.click([0.4, 0.1, 0.5])
  expect(await viewer.selected()).toEqual(['Door'])
  await expect(viewer.page.getByLabel('Add a comment')).toBeHidden()
})

test('a pin that lies on a handle gives way to it', async ({ studio }) => {
  const entity = await studio.add('Door')
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  await ada.lookFrom([0, 0.5, 8])
  await ada.select('Door')
  const [[middleX], [metreX], [handleX, handleY]] = await Promise.all(
    [[0, 0.5, 0], [1, 0.5, 0], 'move-x'].map((place) => ada.pixelOf(place)),
  )
  const point = [handleX - middleX - 16, -16, 0].map((px) => px / (metreX - middleX))
  await studio.admin.history(studio.scene, () => undefined).comment({ entity, point, text: 'Wider, please.' })
  await expect(pinOf(ada)).toBeVisible()
  await expect
    .poll(() => pinOf(ada).boundingBox())
    .toMatchObject({ x: expect.closeTo(handleX - 16, -1), y: expect.closeTo(handleY - 16, -1) })

  await ada.dragExactly('move-x', '1')
  expect(await ada.position('Door')).toEqual([1, 0.5, 0])

  await ada.select()
  await pinOf(ada).click()
  await expect(threadsOf(ada).getByRole('paragraph')).toHaveText('Wider, please.')
})

test('a comment is sent once, to what it was written for, and no typed text is lost', async ({ studio }) => {
  const { script, admin, scene } = studio
  const model = await admin.uploadModel(scene, 'Cargo.glb', new Blob([new Uint8Array(crateGlb({}))]))
  script.run(placeModel(model, { name: 'Supplies', position: [0, 0.5, 0] }))
  const door = await studio.add('Door', { position: [-2, 0.5, 0] })
  const history = admin.history(scene, () => undefined)
  const stored = async () => (await history.comments()).comments
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const [draft, reply] = [page.getByLabel('Add a comment'), page.getByRole('textbox', { name: 'Reply' })]
  const unread = page.getByRole('tab', { name: 'Comments' }).getByRole('status')

  await test.step('text that was put aside stays with its own entity', async () => {
    await expect.poll(() => ada.hueAt([0, 0.5, 0.5])).not.toBe('dark')
    await ada.press('c')
    await ada.click([-2, 0.5, 0.5])
    await draft.fill('Never mind')
    await ada.press('Escape', 'c')
    await ada.click([0, 0.5, 0.5])
    await expect(page.getByRole('region', { name: 'New comment' })).toContainText('On “Supplies”')
    await expect(draft).toHaveValue('')
  })

  await test.step('a comment whose answer was lost is not posted twice', async () => {
    const direct = (url: string) => url.replace(studio.origin, studio.server.url)
    await page.route(
      '**/comments',
      (route) => route.fetch({ url: direct(route.request().url()) }).then(() => route.abort()),
      { times: 1 },
    )
    await page.keyboard.type('Too many\n')
    await expect(page.getByRole('alert')).toContainText('Not sent.')
    await ada.press('Enter')
    await expect(draft).toBeHidden()
    expect(await stored()).toMatchObject([{ text: 'Too many' }])
  })
  const [{ id }] = await stored()

  await test.step('the tab counts what others have written since it was open', async () => {
    await history.reply(id, 'How many?')
    await history.comment({ entity: door, text: 'Too low' })
    await expect(unread).toHaveText('2')
    await openTab(ada, 'Comments')
    await expect(unread).toBeHidden()
    await expect(threadsOf(ada)).toContainText('Ada (guest) on Supplies')
  })

  await test.step('Resolve sends a typed reply first, and the thread says who resolved it', async () => {
    await reply.fill('Three will do')
    await ada.button('Resolve').click()
    await ada.button('Resolved 1').click()
    await threadsOf(ada).getByRole('button').click()
    await expect(threadsOf(ada)).toContainText(/Three will do\s*Resolved by Ada/)
  })

  await test.step('a reply whose thread is deleted becomes a comment of its own', async () => {
    await reply.fill('Or four')
    await history.deleteComment(id)
    await expect(ada.toasts).toContainText('Or four')
    await ada.button('Make it a new comment').click()
    await expect(draft).toHaveValue('Or four')
  })
})
