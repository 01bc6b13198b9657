// Follows docs/tutorial.md. With SCREENSHOTS=1 it also takes that page's pictures.
import type { Vec3 } from '@manyhands/gizmo-core'
import { expect } from '@playwright/test'
import { errorsIn, jsonOf } from '../gltf/support/content.ts'
import { crateGlb } from '../support/glb.ts'
import type { Designer } from './support/designer.ts'
import { download } from './support/files.ts'
import { openHistory } from './support/review.ts'
import { test } from './support/studio.ts'

async function picture({ page }: Designer, name: string) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `docs/tutorial/${name}.png`, animations: 'disabled' })
}

async function drag(designer: Designer, from: Vec3, to: Vec3) {
  await designer.grab(from)
  await designer.dragTo(to)
  await designer.release()
}

test('the tutorial can be followed', async ({ studio }) => {
  const screen = { viewport: { width: 1200, height: 680 }, reducedMotion: 'reduce' } as const
  const me = await studio.arrive({ name: 'Designer', ...screen })
  const colleague = await studio.arrive({ name: 'Colleague', color: '#ff9f43', viewport: { width: 640, height: 480 } })
  const { page } = me

  await test.step('make a scene', async () => {
    await page.goto(`${studio.origin}/#token=${(await studio.admin.createInvitation()).token}`)
    await page.getByLabel('Name of the new scene').fill('Guard room')
    await me.press('Enter')
    await me.ready()
  })

  await test.step('draw a room', async () => {
    await me.lookFrom([2, 10, 8], [0, 1, 0])
    await me.press('v')
    await drag(me, [-3, 0, -2], [3, 0, 2])
    await expect(me.row('Walls')).toBeVisible()
    await me.press('u')
    await drag(me, [-2.5, 2, 2.1], [-1.5, -0.3, 2.1])
    await drag(me, [0.5, 2, 2.1], [2, 1, 2.1])
    await expect.poll(() => me.position('Hole 2')).toBeDefined()
    await me.press('Escape', 'Shift+D')
    await picture(me, 'room')
  })

  await test.step('bring in a model, and move it', async () => {
    await me.dropFile('Chest.glb', crateGlb(), await me.pixelOf([0, 0, -1.3]))
    await expect.poll(() => me.selected()).toEqual(['Chest'])
    await me.dragExactly('move-x', '1.5')
    await expect.poll(async () => (await me.position('Chest'))?.[0]).toBeCloseTo(1.5, 0)
    await picture(me, 'model')
    await me.press('Control+s')
    await page.getByRole('dialog').getByRole('textbox').fill('Furnished')
    await me.press('Enter')
    await expect(page.getByRole('dialog')).toBeHidden()
  })
  const placed = await me.position('Chest')

  await test.step('work together', async () => {
    await me.button('Share').click()
    await me.button('Create link').click()
    await colleague.open(await page.getByLabel('Link', { exact: true }).inputValue())
    await me.button('Close').click()
    await colleague.lookFrom([0, 14, 3], [0, 0, 0])
    await colleague.select('Chest')
    await colleague.grab('move-x')
    await colleague.page.keyboard.type('-3')
    await expect(me.labels).toContainText('-3.00 m')
    await picture(me, 'together')
    await colleague.release()
    await expect(colleague.status).toHaveText('Saved')
    await colleague.page.close()
  })

  await test.step('take a change back', async () => {
    await openHistory(me, 'Activity')
    await page.getByRole('button', { name: /Colleague \(guest\) moved “Chest”/ }).click()
    await me.button('Revert…').click()
    await expect(page.getByRole('dialog')).toContainText('Move back “Chest”')
    await picture(me, 'revert')
    await page.getByRole('dialog').getByRole('button', { name: 'Revert', exact: true }).click()
    await expect.poll(() => me.position('Chest')).toEqual(placed)
    await expect(page.getByRole('dialog')).toBeHidden()
  })

  await test.step('walk, and export', async () => {
    await me.lookFrom([-2, 8, 10], [-2, 0, 2])
    await me.pointAt([-2, 0, 4])
    await me.press('Shift+W', 'Escape', 'Shift+D', 'Control+Shift+E')
    const { name, bytes } = await download(me)
    expect([name, await errorsIn(bytes)]).toEqual(['Guard room.glb', []])
    expect(jsonOf(bytes).nodes.map((node) => node.name)).toEqual(expect.arrayContaining(['Wall 1', 'Chest']))
  })
})
