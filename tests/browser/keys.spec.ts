import { add } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import type { Designer } from './support/designer.ts'
import { WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

const field = ({ page }: Designer, name: string) => page.getByRole('textbox', { name, exact: true })

test('other layouts, input methods and the browser’s own keys', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const device = await page.context().newCDPSession(page)
  async function strike(code: string, key: string, windowsVirtualKeyCode = 0) {
    for (const type of ['rawKeyDown', 'keyUp'] as const) {
      await device.send('Input.dispatchKeyEvent', { type, code, key, windowsVirtualKeyCode })
    }
  }

  await test.step('a French keyboard is recognised, and its top row picks tools', async () => {
    await strike('KeyZ', 'w')
    await expect(page.locator('.hint-bar')).toContainText('Right+ZQSD')
    await strike('Digit2', 'é')
    await expect(ada.button('Rotate')).toHaveAttribute('aria-pressed', 'true')
    await strike('KeyW', 'ц')
    await expect(ada.button('Move')).toHaveAttribute('aria-pressed', 'true')
  })

  await test.step('the Enter that confirms a word applies nothing, before or after the composition ends', async () => {
    await ada.select('Crate')
    await field(ada, 'Name').click()
    await device.send('Input.imeSetComposition', { text: 'はこ', selectionStart: 2, selectionEnd: 2 })
    await strike('Enter', 'Enter', 229)
    await device.send('Input.insertText', { text: '箱' })
    await strike('Enter', 'Enter', 229)
    await expect(field(ada, 'Name')).toBeFocused()
    expect(await ada.selected()).toEqual(['Crate'])
    await ada.press('Enter', 'Backspace', 'Backspace')
    expect(await ada.selected()).toEqual(['箱'])
  })

  await test.step('a drag keeps Ctrl keys from the browser', async () => {
    const keys = await page.evaluateHandle(() => {
      const seen: KeyboardEvent[] = []
      addEventListener('keydown', (event) => event.key !== 'Control' && seen.push(event), true)
      return seen
    })
    await ada.grab('move-x')
    await ada.press('Control+d', 'Control+s')
    expect(await keys.evaluate((seen) => seen.map((event) => event.defaultPrevented))).toEqual([true, true])
    await ada.press('Escape')
    await ada.release()
  })

  await test.step('a pan with the middle button pastes nothing', async () => {
    await ada.press('Control+c')
    await field(ada, 'Name').dblclick()
    await ada.press('Control+a')
    await ada.pointAt([0, 0, 2])
    await page.mouse.down({ button: 'middle' })
    await ada.dragBy(30, 0)
    await page.mouse.up({ button: 'middle' })
    await ada.press('Control+v')
    await expect(page.getByRole('treeitem')).toHaveCount(2)
    await expect(ada.toasts).toBeEmpty()
  })
})

test('fields change only what was typed, and leave undo to the editor', async ({ studio }) => {
  const crate = await studio.add('Crate', { properties: { health: 5, tag: 'a' } })
  const barrel = await studio.add('Barrel', { properties: { health: 20 } })
  const stored = (id: string) => studio.script.scene.get(id)
  const ada = await studio.join('Ada', 'editor', { viewport: { width: 920, height: 720 } })
  const { keyboard } = ada.page

  await ada.select('Crate')
  await field(ada, 'Position X').click()
  await ada.press('3', 'Tab', 'ArrowUp', 'ArrowUp', 'Control+z')
  expect(await ada.position('Crate')).toEqual([3, 0.6, 0])
  await expect(field(ada, 'Position X')).toHaveValue('3')
  await ada.press('ArrowUp')
  await keyboard.type('2\n')
  expect(await ada.position('Crate')).toEqual([3, 2, 0])

  await ada.select('Crate', 'Barrel')
  for (const name of ['Name', 'Value of health']) {
    await field(ada, name).click()
    await ada.press('x', 'Backspace', 'Tab')
  }
  expect(await ada.selected()).toEqual(['Crate', 'Barrel'])
  await field(ada, 'Value of health').click()
  await keyboard.type('+=10\n')
  await expect.poll(() => [crate, barrel].map((id) => stored(id)?.properties.health)).toEqual([15, 30])
})

test('the tree keeps its place through renames, deletions, folds and searches', async ({ studio }) => {
  const { script } = studio
  const shed = await studio.add('Shed', { content: { kind: 'group' } })
  await studio.add('Rake', { parent: shed })
  script.run(Array.from({ length: 80 }, (_, at) => add({ name: `Post ${at}`, content: { kind: 'group' } })))
  await script.saved()
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  const { keyboard } = page
  const tree = page.getByRole('tree')
  const names = () => script.scene.all().map(({ name }) => name)

  await test.step('a rename outlasts scrolling, and a click elsewhere applies it', async () => {
    await ada.row('Post 0').click()
    await ada.press('F2')
    await keyboard.type('Gate')
    await tree.evaluate((element) => element.scrollTo(0, element.scrollHeight))
    await ada.row('Post 78').click()
    await expect(page.getByLabel('New name')).toBeHidden()
    expect(await ada.selected()).toEqual(['Post 78'])
    await expect.poll(names).toContain('Gate')
  })

  await test.step('typing straight after F2 or the palette’s Rename is a name, even from behind a closed dock', async () => {
    await ada.select('Post 40')
    await ada.press('[', 'F2', 'h', 'l', 'Tab')
    await expect(tree).toBeFocused()
    await ada.press('Control+k')
    await keyboard.type('rename\nhall\n')
    await ada.press('Backspace')
    expect(await ada.selected()).toEqual(['hall'])
    await ada.press('Control+ArrowDown', 'F2')
    await expect(page.getByLabel('New name')).toHaveValue('Post 41')
    await ada.press('Escape')
  })

  await test.step('Down goes on from a deleted row, and from a folded one', async () => {
    await ada.row('Post 42').click()
    await ada.press('Delete', 'ArrowDown')
    expect(await ada.selected()).toEqual(['Post 43'])
    await ada.select('Rake')
    await ada.row('Shed').locator('.fold').click()
    await ada.press('ArrowDown')
    expect(await ada.selected()).toEqual(['Gate'])
  })

  await test.step('Select all takes only what a search lists, and Esc ends the search', async () => {
    await ada.press('Control+f')
    await keyboard.type('post 7')
    await ada.press('ArrowDown', 'Control+a', 'Delete', 'Escape')
    await expect(page.getByRole('searchbox')).toHaveValue('')
    await expect.poll(() => names().length).toBe(81 - 17)
    expect(script.scene.all().filter(({ hidden, pinned }) => hidden || pinned)).toEqual([])
  })
})
