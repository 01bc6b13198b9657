import { placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { openHistory, openTab, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

test('keys go where the user is looking, and typed text is not lost', async ({ studio }) => {
  const crate = await studio.add('Crate', { properties: { mass: 1, size: 2 } })
  const { script, admin, scene } = studio
  const ada = await studio.join('Ada', 'owner', WITH_DOCKS)
  const { page } = ada
  const field = (name: string) => page.getByLabel(name, { exact: true })
  await ada.select('Crate')

  await test.step('nothing runs behind a modal', async () => {
    await ada.button('Share').click()
    await ada.button('Create link').click()
    await expect(page.getByText('Copy it now')).toBeVisible()
    await expect(page.locator('[role="dialog"] :focus')).toHaveCount(1)
    await page.locator(':focus').blur()
    await ada.press('Backspace', 'Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
    expect(await ada.selected()).toEqual(['Crate'])
  })

  await test.step('a renamed property keeps the focus', async () => {
    await field('Name of mass').fill('weight')
    await ada.press('Tab', 'h', 'l', 'Enter')
    await expect.poll(() => script.scene.get(crate)?.properties).toEqual({ weight: 'hl', size: 2 })
  })

  await test.step('a draft outlasts a grab, and Copy a field', async () => {
    await field('Position X').fill('1')
    const grab = script.grab([crate])
    await expect(field('Position X')).not.toBeEditable()
    await ada.press('Enter')
    await expect(page.getByRole('alert')).toContainText('Script is holding it')
    grab.cancel()
    await expect(field('Position X')).toBeEditable()
    await ada.press('Enter')
    expect(await ada.position('Crate')).toEqual([1, 0.5, 0])
    await field('Position Y').focus()
    await ada.press('Escape', 'Control+c', 'Control+v')
    await expect(page.getByRole('treeitem')).toHaveCount(2)
    await ada.press('Control+z')
    await ada.select('Crate')
  })

  await test.step('undo works in a popover, and a dock keeps its scrolling keys', async () => {
    await ada.button('Pick a colour').click()
    await ada.button('Red').click()
    await expect(field('Colour')).toHaveValue('#d9574a')
    await ada.press('Control+z')
    await expect(field('Colour')).toHaveValue('#444444')
    await ada.press('Escape')
    await expect(ada.button('Pick a colour')).toBeFocused()
    await ada.press('PageUp', 'ArrowLeft')
    expect(await ada.position('Crate')).toEqual([1, 0.5, 0])
  })

  await test.step('Space pans after a click in the tree, and a tap of it toggles', async () => {
    await ada.row('Crate').click()
    const [before] = await ada.pixelOf([0, 0, 0])
    await ada.holding('Space', async () => {
      await ada.grab([0, 0, 2])
      await ada.dragBy(40, 0)
      await ada.release()
    })
    await expect.poll(async () => (await ada.pixelOf([0, 0, 0]))[0]).toBeGreaterThan(before + 10)
    expect(await ada.selected()).toEqual(['Crate'])
    await page.getByRole('tree').press('Space')
    expect(await ada.selected()).toEqual([])
  })

  await test.step('the tape gives way to other tools, but not to Esc in the palette', async () => {
    await ada.press('m', 'Control+k')
    await expect(page.getByRole('combobox')).toBeFocused()
    await ada.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
    await expect(ada.button('Measure')).toHaveAttribute('aria-pressed', 'true')
    for (const key of ['w', 'c', 'p']) {
      await ada.press(key)
      await expect(ada.button('Measure')).toHaveAttribute('aria-pressed', 'false')
      await ada.press('m')
    }
    await ada.press('Escape')
  })

  await test.step('a reply outlasts the resolving of its thread', async () => {
    const history = admin.history(scene, () => undefined)
    await history.comment({ entity: crate, text: 'Too big?' })
    await openTab(ada, 'Comments')
    await page.getByText('Too big?').last().click()
    const reply = page.getByRole('textbox', { name: 'Reply' })
    await reply.fill('Not at')
    const [thread] = (await history.comments({})).comments
    await history.resolve(thread?.id ?? '', true)
    await expect(ada.button('Reopen')).toBeVisible()
    await page.keyboard.type(' all')
    await expect(reply).toHaveValue('Not at all')
  })
})

test('pins, previews and old toasts let no edit slip through', async ({ studio }) => {
  const { script, admin, scene } = studio
  const shed = await studio.add('Shed', { content: { kind: 'group' } })
  await studio.add('Post', { parent: shed, pinned: true })
  await studio.add('Yard', { content: { kind: 'group' }, pinned: true })
  const crate = await studio.add('Crate', { position: [2, 0.5, 0] })
  const barrel = await studio.add('Barrel', { position: [-2, 0.5, 0] })
  const model = await admin.uploadModel(scene, 'Statue.glb', new Blob([new Uint8Array(crateGlb({}))]))
  const placed = script.run(placeModel(model))
  script.run(update((placed.ok && placed.ids[0]) || '', { name: 'Statue', pinned: true }))
  await script.saved()
  await admin.history(scene, () => undefined).createCheckpoint('Start')
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const dismiss = () => ada.button('Dismiss').last().click()

  await test.step('pins hold', async () => {
    await ada.select('Shed')
    await ada.press('PageUp', 'Delete')
    await expect(ada.toasts).toContainText('“Post” is pinned')
    expect(await ada.position('Shed')).toEqual([0, 0.5, 0])
    await ada.select('Yard')
    await ada.press('Control+Shift+g')
    await expect(ada.toasts).toContainText('“Yard” is pinned')
    await ada.select('Statue')
    await ada.press('Control+k')
    await page.keyboard.type('centimetres\n')
    await expect(ada.toasts).toContainText('“Statue” is pinned')
    expect((await ada.pose('Statue'))?.scale).toEqual([1, 1, 1])
  })

  await test.step('each conflict names its entity', async () => {
    await page.evaluate(() => manyhands.room.disconnect())
    await ada.select('Crate', 'Barrel')
    await ada.press('PageUp')
    script.run([update(crate, { position: [2, 3, 0] }), update(barrel, { position: [-2, 3, 0] })])
    await script.saved()
    await page.evaluate(() => manyhands.room.reconnect())
    for (const name of ['Crate', 'Barrel']) await expect(ada.toasts).toContainText(`the position of “${name}”`)
  })

  await test.step('a preview changes nothing, and one Esc leaves it', async () => {
    await openHistory(ada, 'Checkpoints')
    await page.getByRole('button', { name: /^Start/ }).press('Enter')
    await ada.button('Preview').press('Enter')
    await ada.button('Use mine').first().click()
    await expect(ada.toasts).toContainText('during a preview')
    expect(await ada.position('Crate')).toEqual([2, 3, 0])
    await dismiss()
    await ada.row('Crate').click()
    await ada.press('Alt+ArrowRight')
    expect(await page.evaluate((id) => manyhands.room.scene.get(id)?.parent, crate)).toBeNull()
    await ada.press('Escape')
    await expect(page.getByRole('region', { name: 'Preview' })).toBeHidden()
  })

  await test.step('Take back shows its plan, with later work in it', async () => {
    await ada.button('Restore…').press('Enter')
    await ada.button('Restore').click()
    await expect(page.getByRole('dialog')).toBeHidden()
    await ada.select('Barrel')
    await ada.press('Delete')
    await ada.button('Take back').click()
    await expect(page.getByRole('region', { name: 'What will happen' })).toContainText('Barrel')
    expect(await ada.position('Barrel')).toBeUndefined()
  })
})
