import { add, placeModel, type Room, remove, update, type Vec3 } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { crateGlb } from '../support/glb.ts'
import { expectAccessible } from './support/axe.ts'
import type { Designer } from './support/designer.ts'
import { test } from './support/studio.ts'

const slab = (name: string, translation: Vec3, scale: Vec3) => ({ name, mesh: 0, translation, scale })
const piece = (color: number[], ...nodes: object[]) =>
  crateGlb({ color: [...color, 1], nodes, scenes: [{ nodes: [...nodes.keys()] }] })

const KIT = {
  floor: piece([0, 0.1, 1], slab('Tile', [0, -0.025, 0], [4, 0.15, 4])),
  mossy: piece([0, 1, 0], slab('Tile', [0, -0.025, 0], [4, 0.15, 4])),
  wall: piece([1, 0, 0], slab('Wall', [0, 2, 0], [4, 4, 1])),
  doorway: piece([1, 0.4, 0], slab('Left', [-1.5, 2, 0], [1, 4, 1]), slab('Right', [1.5, 2, 0], [1, 4, 1])),
  rock: piece([1, 1, 1], slab('Rock', [0, 0.15, 0], [0.6, 0.3, 0.4])),
}

/** Each has a card, and none is in the scene. */
async function stock(script: Room) {
  for (const [name, glb] of Object.entries(KIT)) {
    script.run(placeModel(await script.models.upload(`${name}.glb`, glb), { id: name }))
    script.run(remove(name))
  }
  await script.saved()
}

const placed = ({ scene }: Room, stem: string) =>
  scene.all().filter(({ name, content }) => content.kind === 'model' && name.startsWith(stem))

/** As a tab shows them, previews included. */
const shownTo = ({ page }: Designer, stem: string) =>
  page.evaluate((stem) => manyhands.room.scene.all().filter(({ name }) => name.startsWith(stem)).length, stem)

async function choose(designer: Designer, name: string) {
  await designer.button(name).click()
  await expect(designer.page.getByRole('region', { name: /Stamp|Scatter/ })).toContainText(name)
}

async function drag(designer: Designer, from: Vec3, to: Vec3) {
  await designer.grab(from)
  await designer.dragTo(to)
  await designer.release()
}

const WIDE = { viewport: { width: 880, height: 600 } }

test('a 6 × 6 floor takes two gestures and its walls two more, and a colleague watches', async ({ studio }) => {
  const { script } = studio
  const count = (stem: string) => placed(script, stem).length
  await stock(script)
  const ada = await studio.join('Ada', 'editor', WIDE)
  const ben = await studio.join('Ben', 'viewer')
  await ada.page.getByRole('tab', { name: 'Models' }).click()
  await ada.lookFrom([12, 52, 40], [12, 0, 10])

  await choose(ada, 'floor')
  await ada.pointAt([1, 0, 1])
  await expect.poll(() => shownTo(ada, 'floor')).toBe(1)
  await ada.page.mouse.down()
  await ada.dragTo([23, 0, 23])
  await expect.poll(() => shownTo(ben, 'floor')).toBe(36)
  expect(count('floor')).toBe(0)
  await ada.release()
  await expect.poll(() => count('floor')).toBe(36)
  await expectAccessible(ada, '.options-bar')

  await choose(ada, 'wall')
  await drag(ada, [0.5, 0, 0.5], [23.5, 0, 23.5])
  await expect.poll(() => count('wall')).toBe(24)
  const wallAt = (x: number, z: number) =>
    placed(script, 'wall').find(({ position }) => `${position}` === `${[x, 0, z]}`)

  await test.step('a doorway takes the place of the wall that is pointed at, and keeps what was on it', async () => {
    script.run(
      add({
        id: 'torch',
        parent: wallAt(10, 0)?.id,
        position: [1.5, 3, 0.6],
        content: { kind: 'light', type: 'point' },
      }),
    )
    script.run(update(wallAt(14, 0)?.id ?? '', { pinned: true }))
    await ada.page.waitForFunction(() => manyhands.room.scene.all().some(({ pinned }) => pinned))
    await choose(ada, 'doorway')
    await ada.pointAt([9, 3, 0.5])
    await expect.poll(() => shownTo(ada, 'doorway')).toBe(1)
    await ada.click([14, 3, 0.5])
    await ada.click([9, 3, 0.5])
    await expect.poll(() => placed(script, 'doorway')).toMatchObject([{ position: [10, 0, 0] }])
    expect([count('wall'), count('floor'), script.scene.get('torch')?.parent]).toEqual([
      23,
      36,
      placed(script, 'doorway')[0]?.id,
    ])
  })

  await test.step('Shift erases floors and leaves walls, and each gesture is one undo', async () => {
    await ada.holding('Shift', () => drag(ada, [2, 0, 6], [6, 0, 10]))
    await expect.poll(() => count('floor')).toBe(32)
    expect(count('wall')).toBe(23)
    await ada.press('Control+Z', 'Control+Z')
    await expect.poll(() => ['floor', 'wall', 'doorway'].map(count)).toEqual([36, 24, 0])
  })

  await test.step('the eyedropper takes up a floor, which goes upstairs at random with another', async () => {
    await ada.holding('Control', () => ada.click([14, 0, 14]))
    await expect(ada.button('floor')).toHaveAttribute('aria-pressed', 'true')
    await ada.button('mossy').click({ modifiers: ['Control'] })
    await expect(ada.page.getByText('2 at random')).toBeVisible()
    await ada.press(']', 'R')
    await drag(ada, [1, 4, 1], [23, 4, 23])
    const upstairs = () =>
      [...placed(script, 'floor'), ...placed(script, 'mossy')].filter(({ position }) => position[1] === 4)
    await expect.poll(upstairs).toHaveLength(36)
    expect(new Set(upstairs().map(({ name }) => name.split(' ')[0])).size).toBe(2)
    expect(upstairs()[0]?.rotation[1]).toBeCloseTo(Math.SQRT1_2)
  })

  await test.step('Escape in a drag leaves nothing, for anyone', async () => {
    await choose(ada, 'rock')
    await ada.grab([4, 4, 4])
    await expect.poll(() => shownTo(ben, 'rock')).toBe(1)
    await ada.press('Escape')
    await ada.release()
    await expect.poll(() => shownTo(ben, 'rock')).toBe(0)
    await expect(ada.button('rock')).toHaveAttribute('aria-pressed', 'false')
  })

  await test.step('a guess is corrected', async () => {
    await choose(ada, 'rock')
    await ada.page.getByLabel('Where it sits').selectOption('On a corner')
    await expect(ada.page.getByLabel('Where it sits')).toHaveValue('corner')
    await ada.page.getByLabel('Module').fill('3')
    await ada.press('Enter')
    await expect(ada.page.getByLabel('Module')).toHaveValue('3')
    await ada.click([9.7, 4, 11.2])
    await expect.poll(() => placed(script, 'rock')).toMatchObject([{ position: [9, 4, 12] }])
  })
})

test('rocks are scattered on a platform, spaced and varied, and brushed away again', async ({ studio }) => {
  const { script } = studio
  await stock(script)
  await studio.add('Platform', { position: [0, 0.5, 0], scale: [20, 1, 12] })
  await studio.add('Fence', { position: [0, 3, -1], scale: [20, 4, 0.5] })
  const ada = await studio.join('Ada', 'editor', WIDE)
  await ada.lookFrom([9, 9, 9], [9, 1, 5])
  await ada.choose('Add', 'Figure for scale')
  await ada.lookFrom([0, 20, 16], [0, 1, 0])
  await ada.press('Shift+N')
  await choose(ada, 'rock')
  await drag(ada, [-5, 1, 0], [5, 1, 0])
  await expect.poll(() => placed(script, 'rock').length).toBeGreaterThan(12)

  const rocks = placed(script, 'rock')
  expect(rocks[0]?.parent, 'A selected figure is no group to build in').toBeNull()
  for (const { position, scale } of rocks) {
    const [x, y, z] = position
    expect([y, z >= -0.75, Math.abs(scale[0] - 1) < 0.201]).toEqual([1, true, true])
    const near = rocks.filter((other) => Math.hypot(other.position[0] - x, other.position[2] - z) < 0.999)
    expect(near).toHaveLength(1)
  }
  expect(new Set(rocks.map(({ rotation }) => rotation[1])).size).toBe(rocks.length)

  await ada.holding('Shift', () => ada.click([0, 1, 0.5]))
  const inTheMiddle = () => placed(script, 'rock').filter(({ position: [x, , z] }) => Math.hypot(x, z - 0.5) < 1.8)
  await expect.poll(inTheMiddle).toEqual([])
  expect(placed(script, 'rock').length).toBeGreaterThan(4)
  await ada.press('Control+Z', 'Control+Z', 'Control+Z')
  await expect.poll(() => script.scene.all().map(({ name }) => name)).toEqual(['Platform', 'Fence'])
})

test('an array is previewed, duplicate repeats an offset, and a roof is out of the way for one person', async ({
  studio,
}) => {
  const { script } = studio
  const places = (stem: string) =>
    script.scene.all().flatMap(({ name, position }) => (name.startsWith(stem) ? [position] : []))
  await studio.add('Crate', { content: { kind: 'box', color: '#ff0000' } })
  const ada = await studio.join('Ada', 'editor', WIDE)
  const ben = await studio.join('Ben', 'viewer')

  await ada.select('Crate')
  await ada.press('Shift+A')
  await ada.page.getByLabel('Count along Z').fill('2')
  await ada.press('Enter')
  await expect.poll(() => shownTo(ben, 'Crate')).toBe(6)
  expect(places('Crate')).toHaveLength(1)
  await ada.button('Make copies').click()
  await expect.poll(() => places('Crate')).toHaveLength(6)
  await ada.press('Control+Z')
  await expect.poll(() => places('Crate')).toHaveLength(1)

  await ada.select('Crate')
  await ada.press('Control+D')
  await ada.dragExactly('move-x', '-2')
  await ada.press('Control+D', 'Control+D')
  await expect.poll(() => places('Crate').map(([x]) => x)).toEqual([0, -2, -4, -6])

  await studio.add('Roof', { content: { kind: 'box', color: '#0040ff' }, position: [0, 3, 0], scale: [9, 0.2, 9] })
  for (const each of [ada, ben]) await each.lookFrom([1, 12, 4])
  const onTop = (designer: Designer) => designer.hueAt([0, 1, 0])
  await expect.poll(() => onTop(ada)).toBe('blue')
  for (const [subject, hide, show] of [
    ['Roof', 'Shift+H', 'Alt+Shift+H'],
    ['Crate', 'I', 'I'],
    ['Crate', 'K', 'K'],
  ] as const) {
    await ada.select(subject)
    await ada.press(hide, 'Escape')
    await expect.poll(() => onTop(ada)).toBe('red')
    await ada.click([0, 1, 0])
    expect([await ada.selected(), await ben.hueAt([-1.5, 3.1, 1.5])]).toEqual([['Crate'], 'blue'])
    await ada.press(show, 'Escape')
    await expect.poll(() => onTop(ada)).toBe('blue')
  }
})
