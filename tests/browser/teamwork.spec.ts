// The main job, and the stories in which two people's work meets, through the screens.
import { add, placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { openHistory, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

test('nobody’s work vanishes, and each is told what became of theirs', async ({ studio }) => {
  const { script } = studio
  const model = await script.models.upload('Barrel.glb', crateGlb())
  script.run([
    placeModel(model, { position: [-2, 0, 0] }),
    add({ id: 'shed', name: 'Shed', content: { kind: 'group' }, position: [2, 0, 0] }),
  ])
  const chest = await studio.add('Chest')
  await studio.add('Wall', { parent: 'shed' })
  const [a, b] = [await studio.join('A', 'editor', WITH_DOCKS), await studio.join('B', 'editor', WITH_DOCKS)]
  const move = async (designer, name, metres) => {
    await designer.lookFrom([4, 6, 14])
    await designer.select(name)
    await designer.dragExactly('move-x', metres)
  }
  async function whileAIsOffline(work) {
    await a.page.evaluate(() => manyhands.room.disconnect())
    await work()
    await expect(b.status).toHaveText('Saved')
    await a.page.evaluate(() => manyhands.room.reconnect())
  }

  await test.step('a drag is live, and locks what it holds', async () => {
    await a.lookFrom([4, 6, 14])
    await a.select('Barrel')
    await b.select('Barrel')
    await a.grab('move-y')
    await a.dragBy(0, -40)
    await expect.poll(async () => (await b.position('Barrel'))?.[1]).toBeGreaterThan(0.2)
    await expect(b.page.getByText('is holding “Barrel”')).toBeVisible()
    await a.press('Escape')
    await a.release()
    await expect.poll(() => b.position('Barrel')).toEqual([-2, 0, 0])
  })

  await test.step('a conflict names both values, outlives a reload, and one click settles it', async () => {
    await whileAIsOffline(async () => {
      await move(a, 'Chest', '1')
      await move(b, 'Chest', '-1')
    })
    const conflict = 'B (guest) has set the position of “Chest” to -1, 0.5, 0. Yours was 1, 0.5, 0.'
    await expect(a.toasts).toContainText(conflict)
    await a.page.reload()
    await a.ready()

    await expect(a.toasts).toContainText(conflict)
    await a.button('Use mine').click()
    await expect.poll(() => b.position('Chest')).toEqual([1, 0.5, 0])
  })

  await test.step('a move of something deleted brings it back, if its author says so', async () => {
    await whileAIsOffline(async () => {
      await move(a, 'Barrel', '1')
      await b.select('Barrel')
      await b.press('Delete')
    })
    await expect(a.toasts).toContainText('B (guest) has deleted “Barrel”.')
    await a.button('Bring it back').click()
    await expect.poll(() => b.position('Barrel')).toEqual([-1, 0, 0])
  })

  await test.step('a deletion does not take work that its author never saw', async () => {
    await whileAIsOffline(async () => {
      await a.select('Shed')
      await a.press('Delete')
      await move(b, 'Wall', '0.5')
    })
    await expect(a.toasts).toContainText('“Shed” stays, because B (guest) has worked on “Wall” in it.')
    await expect(a.button('Delete anyway')).toBeVisible()
    await a.button('Dismiss').click()
    expect(await a.position('Wall')).toEqual([0.5, 0.5, 0])
  })

  await test.step('work inside something deleted is kept', async () => {
    await whileAIsOffline(async () => {
      await a.select('Wall')
      await a.press('Control+d')
      await b.select('Shed')
      await b.press('Delete')
    })
    await expect(a.toasts).toContainText('“Wall 2”')
    await expect.poll(() => b.position('Wall 2')).toEqual([2.5, 0.5, 0])
  })

  await test.step('a colleague’s pin stops an undo', async () => {
    await move(a, 'Chest', '-1')
    await expect.poll(() => script.scene.get(chest)?.position).toEqual([0, 0.5, 0])
    script.run(update(chest, { pinned: true }))
    await a.page.waitForFunction((id) => manyhands.room.scene.get(id)?.pinned, chest)
    await a.press('Control+z')
    await expect(a.toasts).toContainText('has pinned “Chest” in place.')
  })

  await test.step('Revert on one line of activity takes back all of its sixty moves', async () => {
    for (let y = 1; y <= 60; y++) {
      script.run(update(chest, { position: [0, y, 0] }))
      await script.saved()
    }
    await openHistory(b, 'Activity')
    await b.page
      .getByRole('button', { name: /moved “Chest”/ })
      .first()
      .click()
    await b.button('Revert…').click()
    await b.page.getByRole('dialog').getByRole('button', { name: 'Revert', exact: true }).click()
    await expect.poll(() => a.position('Chest')).toEqual([0, 0.5, 0])
  })
})
