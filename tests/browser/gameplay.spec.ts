import { defineComponent, placeModel, setComponent } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { expectAccessible } from './support/axe.ts'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const WIDE = { viewport: { width: 1100, height: 640 } }

const inspectorOf = ({ page }: Designer) => page.getByRole('tabpanel', { name: 'Inspector' })

async function addGameplay(designer: Designer, item: string) {
  await designer.button('Add').click()
  await designer.page.getByRole('menuitem', { name: 'Gameplay' }).click()
  await designer.page.getByRole('menuitem', { name: item, exact: true }).press('Enter')
}

async function enter(field, text: string) {
  await field.fill(text)
  await field.press('Enter')
}

test('a designer defines a type, places it, fills it in, and changes the type', async ({ studio }) => {
  const ana = await studio.join('Ana', 'editor', WIDE)
  const { page } = ana
  const [dialog, inspector] = [page.getByRole('dialog'), inspectorOf(ana)]
  const enemies = () => studio.script.scene.all().map(({ components }) => components?.enemy)
  async function addField(name: string, type: string) {
    await ana.button('Add a field').click()
    await page.keyboard.type(name)
    await dialog.getByLabel('Field type').last().selectOption(type)
  }

  await addGameplay(ana, 'Component types…')
  await ana.button('New type').click()
  await dialog.getByLabel('Name', { exact: true }).fill('enemy')
  await ana.button('skull').click()
  await addField('health', 'int')
  await enter(dialog.getByLabel('Least', { exact: true }), '1')
  await enter(dialog.getByLabel('Default'), '100')
  await addField('sight', 'float')
  await dialog.getByLabel('Radius').check()
  await enter(dialog.getByLabel('Default'), '2')
  await addField('kind', 'enum')
  await ana.button('Add an option').click()
  await page.keyboard.type('orc\nimp')
  await ana.press('Escape')
  await expect(dialog.getByRole('alert')).toHaveText('Save your changes, or cancel them.')
  await expectAccessible(ana)
  await ana.button('Save').click()

  await addGameplay(ana, 'enemy')
  await enter(inspector.getByLabel('health', { exact: true }), '0')
  await expect(inspector.getByRole('alert')).toHaveText('enemy.health must be at least 1.')
  await enter(inspector.getByLabel('health', { exact: true }), '30')
  await inspector.getByLabel('kind', { exact: true }).selectOption('imp')
  await ana.button('sight 2 m').hover()
  await page.mouse.down()
  await ana.dragTo([-3 * 0.832, 0, 3 * 0.555])
  await ana.release()
  await expect.poll(enemies).toEqual([{ health: 30, sight: 3, kind: 'imp' }])
  await ana.press('Control+z')
  await expect.poll(enemies).toEqual([{ health: 30, sight: 2, kind: 'imp' }])

  await studio.add('Guard', { position: [2, 0.5, 0], components: { enemy: {} } })
  await expect(ana.row('Guard')).toBeVisible()
  await ana.select('enemy', 'Guard')
  await expect(inspector.getByLabel('health', { exact: true })).toHaveAttribute('placeholder', 'Mixed')
  await enter(inspector.getByLabel('health', { exact: true }), '*=2')
  await page.getByLabel('Search the scene').fill('enemy.health > 100')
  await expect(page.getByRole('treeitem')).toHaveText(['Guard'])
  await expectAccessible(ana)

  // A colleague adds a field while the dialog is open, and both changes stay.
  await ana.button('Edit the type enemy').click()
  const { fields } = studio.script.scene.componentTypes().enemy
  studio.script.run(defineComponent('enemy', { icon: 'skull', fields: { ...fields, boss: { type: 'bool' } } }))
  await expect(page.locator('.component-field')).toHaveCount(4)
  await dialog.getByLabel('Field name').first().fill('hp')
  await ana.button('Remove kind').click()
  await expect(dialog.getByRole('alert')).toContainText('1 entity would lose values of “enemy.kind”.')
  await ana.button('Save anyway').click()
  await expect.poll(enemies).toEqual([60, 200].map((hp) => ({ hp, sight: 2, boss: false })))
  await ana.button('Undo').click()
  await expect.poll(enemies).toMatchObject([{ health: 60, kind: 'imp', boss: false }, { health: 200 }])
})

test('a trigger is linked to a door, and Problems tells when the door goes', async ({ studio }) => {
  const { script } = studio
  script.run([
    defineComponent('door'),
    defineComponent('switch', { fields: { opens: { type: 'entity', to: 'door', required: true } } }),
  ])
  const gate = await studio.add('Gate', { position: [3, 0.5, 0], components: { door: {} } })
  const hatch = await studio.add('Hatch', { position: [0, 0.5, -4], components: { door: {} } })
  await studio.add('Crate', { position: [0.55, 0.8, -0.3], scale: [0.4, 0.4, 0.4] })
  const plate = await studio.add('Plate', {
    position: [0, 1, 0],
    shape: { size: [2, 2, 2] },
    components: { trigger: {} },
  })
  const [ana, vic] = [await studio.join('Ana', 'editor', WIDE), await studio.join('Vic', 'viewer', WIDE)]
  const { page } = ana
  const opens = () => script.scene.get(plate).components.switch?.opens
  const problems = page.getByRole('list', { name: 'Problems' }).getByRole('button')

  await ana.click([0.55, 1, -0.3])
  expect(await ana.selected()).toEqual(['Crate'])
  await ana.click([-1, 1, 1])
  expect(await ana.selected()).toEqual(['Plate'])
  await ana.choose('Add a component', 'switch')
  await ana.button('Pick opens').click()
  await ana.row('Crate').click()
  await expect(ana.toasts).toContainText('“Crate” has no “door”.')
  await ana.row('Hatch').click()
  await expect.poll(opens).toBe(hatch)
  await ana.button('Pick opens').click()
  await ana.click([3, 0.5, 0.5])
  await expect.poll(opens).toBe(gate)
  expect(await ana.selected()).toEqual(['Plate'])

  const arrows = ({ page }: Designer) => page.locator('.marker-wires .arrow')
  await expect(arrows(vic)).toHaveCount(1)
  await vic.set('Markers', { trigger: false })
  await expect(vic.page.locator('.marker-wires path')).toHaveCount(0)
  await expect(arrows(ana)).toHaveCount(1)

  await ana.row('Gate').click()
  await expect(page.getByRole('region', { name: 'Referred to by' })).toContainText('Plateswitch.opens')
  await ana.press('Delete')
  await expect(ana.toasts).toContainText('Deleting “Gate” broke 1 reference, from “Plate”.')
  await page.getByRole('tab', { name: 'Problems' }).click()
  await expect(problems).toHaveText(['“Plate”: switch.opens refers to “Gate”, which has been deleted.'])
  await problems.click()
  expect(await ana.selected()).toEqual(['Plate'])
  await expect(ana.button('opens')).toHaveText('Gate (deleted)')
  await ana.press('Control+z')
  await expect(page.getByText('No problems')).toBeVisible()
  await expect(ana.toasts).not.toContainText('broke')
})

test('a path is clicked out, closed and added to, offline too', async ({ studio }) => {
  const ana = await studio.join('Ana', 'editor', WIDE)
  const summary = ana.page.getByRole('region', { name: 'Path' }).getByRole('heading')
  await ana.lookFrom([0, 9, 5], [0, 0, 0])
  await ana.page.evaluate(() => manyhands.room.disconnect())

  await addGameplay(ana, 'Path')
  for (const [x, z] of [
    [-2, 0],
    [1, 0],
    [2, 2],
  ])
    await ana.click([x, 0, z])
  await ana.press('Control+z')
  await ana.click([1, 0, -4])
  await ana.click([-2, 0, 0])
  await expect(summary).toHaveText(/3 points, (12|11\.9\d|12\.0\d) m/)

  await ana.click([1, 0, 0])
  expect(await ana.selected()).toEqual(['Point 2'])
  await ana.button('Add points after this').click()
  await ana.click([3, 0, -2])
  await ana.press('Enter')
  await ana.page.evaluate(() => manyhands.room.reconnect())
  await expect
    .poll(() => studio.script.scene.all().map(({ name, components }) => components ?? name))
    .toEqual([{ path: { closed: true } }, 'Point', 'Point 2', 'Point 4', 'Point 3'])
})

test('a library’s type is used in a level: on the scene, as a model’s default, and drawn by a model', async ({
  studio,
}) => {
  const [kit, library] = [studio.script, studio.scene]
  kit.run(placeModel(await kit.models.upload('Chest.glb', crateGlb())))
  kit.run(
    defineComponent('loot', { model: 'Chest', fields: { gold: { type: 'int' }, tags: { type: 'text', list: true } } }),
  )
  await kit.saved()
  await studio.open()
  await studio.admin.linkLibrary(studio.scene, { scene: library })
  const { script } = studio
  const ana = await studio.join('Ana', 'editor', WIDE)
  const { page } = ana

  await page.getByRole('tab', { name: 'Models' }).click()
  await expect(page.getByText('Chest')).toBeVisible()
  await addGameplay(ana, 'loot')
  await ana.press('Escape')
  await expect.poll(() => ana.click([0.3, 0.3, 0.3]).then(() => ana.selected())).toEqual(['loot'])
  await expect(page.locator('.marker-icon')).toHaveCount(0)
  const vic = await studio.join('Vic', 'viewer')
  await expect.poll(() => vic.click([0.3, 0.3, 0.3]).then(() => vic.selected())).toEqual(['loot'])

  await ana.press('Escape')
  await ana.choose('Add a component', 'loot')
  await ana.button('Add to tags').click()
  await enter(page.getByLabel('tags 1', { exact: true }), 'rare')
  await expect.poll(() => script.scene.components()).toEqual({ loot: { gold: 0, tags: ['rare'] } })

  const [model] = await script.models.list()
  const [a, b] = [2, 4].map((x) => script.run(placeModel(model, { name: `Chest ${x}`, position: [x, 0, 0] })).ids[0])
  script.run(setComponent(b, 'loot', { gold: 1 }))
  await expect.poll(() => ana.position('Chest 2')).toBeDefined()
  await ana.select('Chest 2')
  await ana.button('The model’s defaults…').click()
  await ana.choose('Add a component', 'loot')
  await enter(page.getByRole('dialog').getByLabel('gold', { exact: true }), '25')
  await expect.poll(() => [a, b].map((id) => script.scene.get(id).components?.loot.gold)).toEqual([25, 1])
})
