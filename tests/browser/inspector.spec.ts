import { update } from '@manyhands/sdk'
import { expect, type Locator } from '@playwright/test'
import { expectAccessible } from './support/axe.ts'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const field = ({ page }: Designer, name: string) => page.getByRole('textbox', { name, exact: true })

async function enter(designer: Designer, name: string, text: string) {
  await field(designer, name).click()
  await designer.page.keyboard.insertText(text)
  await designer.page.keyboard.press('Enter')
}

/** Presses on something and moves sideways, without letting go. */
async function scrub({ page }: Designer, handle: Locator, byPx: number) {
  await handle.hover()
  const { x = 0, y = 0, width = 0, height = 0 } = (await handle.boundingBox()) ?? {}
  await page.mouse.down()
  await page.mouse.move(x + width / 2 + byPx, y + height / 2, { steps: 2 })
}

const handleOf = (designer: Designer, name: string) => field(designer, name).locator('xpath=preceding-sibling::span')

test('fields take what people type, for one entity or several, and scrubbing is a locked drag', async ({ studio }) => {
  const crate = await studio.add('Crate')
  await studio.add('Barrel', { position: [3, 0.5, 0] })
  const ada = await studio.join('Ada')
  const { keyboard } = ada.page
  await keyboard.press(']')
  await ada.select('Crate')

  await enter(ada, 'Position X', ' −1,5 m ')
  await enter(ada, 'Rotation Y', '270')
  await expect(field(ada, 'Rotation Y')).toHaveValue('270')
  await enter(ada, 'Position Z', '2 kg')
  await expect(ada.page.getByRole('alert')).toContainText('“kg” is not a unit here')
  await keyboard.press('Backspace')
  await keyboard.press('Escape')
  expect(await ada.position('Crate')).toEqual([-1.5, 0.5, 0])

  await ada.select('Crate', 'Barrel')
  await expect(field(ada, 'Position X')).toHaveAttribute('placeholder', 'Mixed')
  await expect(field(ada, 'Position Y')).toHaveValue('0.5')
  await enter(ada, 'Position X', '+=1')
  expect([await ada.position('Crate'), await ada.position('Barrel')]).toEqual([
    [-0.5, 0.5, 0],
    [4, 0.5, 0],
  ])

  await scrub(ada, handleOf(ada, 'Position Y'), 50)
  await expect(field(ada, 'Position Y')).toHaveValue('1.5')
  await expect.poll(() => studio.script.shown(crate)?.position[1]).toBeCloseTo(1.5)
  expect(studio.script.run(update(crate, { position: [9, 9, 9] }))).toMatchObject({ code: 'locked' })
  await ada.release()
  await expect.poll(() => studio.script.scene.get(crate)?.position[1]).toBe(1.5)
  await keyboard.press('Control+z')
  await expect(field(ada, 'Position Y')).toHaveValue('0.5')
  await scrub(ada, handleOf(ada, 'Position Y'), 50)
  await keyboard.press('Escape')
  await ada.release()
  await expect(field(ada, 'Position Y')).toHaveValue('0.5')

  await ada.select('Barrel')
  await enter(ada, 'Rotation Y', '2*60')
  await scrub(ada, handleOf(ada, 'Rotation Y'), 20)
  await ada.release()
  await expect(field(ada, 'Rotation Y')).toHaveValue('130')
  await expect(field(ada, 'Rotation X')).toHaveValue('0')

  await expect(ada.status).toHaveText('Saved')
  await ada.page.reload()
  await ada.ready()
  await keyboard.press(']')
  await ada.select('Crate')
  await expect(field(ada, 'Rotation Y')).toHaveValue('270')

  const grab = studio.script.grab([crate])
  grab.move({ translation: [0, 0, 2] })
  await expect(ada.page.getByText('Read-only: held by Script')).toBeVisible()
  await expect(field(ada, 'Position Z')).toHaveValue('2')
  await expect(field(ada, 'Position Z')).not.toBeEditable()
  grab.cancel()
  await expect(field(ada, 'Position Z')).toBeEditable()
})

test('colour, light, camera and custom properties; an undo spares what another has changed', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const barrel = await studio.add('Barrel', { position: [2, 0.5, 0], content: { kind: 'cylinder', roughness: 1 } })
  const lamp = await studio.add('Lamp', { content: { kind: 'light', type: 'point' } })
  await studio.add('Lens', { content: { kind: 'camera' } })
  const stored = (id: string) => studio.script.scene.get(id)
  const ada = await studio.join('Ada', 'editor', { viewport: { width: 640, height: 720 } })
  const { page } = ada
  const { keyboard } = page
  await keyboard.press(']')

  const watcher = await studio.connect('Watcher')
  watcher.watchPreviews()
  const shown = () => watcher.scene.get(crate)?.content

  await ada.select('Crate')
  await ada.button('Pick a colour').click()
  await scrub(ada, page.getByRole('slider', { name: 'Color' }), 40)
  await expect.poll(shown).not.toMatchObject({ color: '#444444' })
  const midway = shown()
  await page.mouse.move(0, 0)
  await expect.poll(shown).not.toEqual(midway)
  await ada.release()
  await expectAccessible(ada)
  await keyboard.press('Escape')
  await expect(ada.button('Pick a colour')).toBeFocused()
  await keyboard.press('Control+z')
  await expect(field(ada, 'Colour')).toHaveValue('#444444')
  await expect(ada.button('Undo')).toBeDisabled()

  await ada.select('Crate', 'Barrel')
  await enter(ada, 'Roughness', '2')
  await expect(page.getByRole('alert')).toHaveText('Roughness cannot be more than 1.')
  await keyboard.press('Escape')
  await ada.button('Add a property').click()
  await keyboard.type('health\n')
  await expect(field(ada, 'Value of health')).toBeFocused()
  await keyboard.type('40\n')
  await expect.poll(() => stored(barrel)?.properties).toEqual({ health: 40 })

  await enter(ada, 'Colour', 'orange')
  await expect.poll(() => stored(barrel)?.content).toMatchObject({ color: '#ffa500' })
  studio.script.run(update(barrel, { content: { kind: 'cylinder', color: '#0000ff' } }))
  await expect(field(ada, 'Colour')).toHaveAttribute('placeholder', 'Mixed')
  await keyboard.press('Control+z')
  await expect(ada.toasts).toContainText('One entity was left as it is')
  await expect.poll(() => stored(crate)?.content).toMatchObject({ color: '#444444' })
  expect(stored(barrel)?.content).toMatchObject({ color: '#0000ff' })

  await ada.select('Lamp')
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Spot')
  await scrub(ada, handleOf(ada, 'Cone angle'), 50)
  await ada.release()
  await expect.poll(() => stored(lamp)?.content).toEqual({ kind: 'light', type: 'spot', angleDeg: 40 })
  studio.script.run(update(lamp, { content: { kind: 'light', type: 'spot', angleDeg: 10 } }))
  await expect(field(ada, 'Cone angle')).toHaveValue('10')
  await keyboard.press('Control+z')
  await expect(ada.toasts).toContainText('Script has set the angleDeg of “Lamp” to 10')
  await expect(page.getByRole('combobox', { name: 'Type' })).toHaveValue('spot')

  await ada.select('Lens')
  await enter(ada, 'Far', '5cm')
  await expect(page.getByRole('alert')).toHaveText('Near must be less than Far.')
})
