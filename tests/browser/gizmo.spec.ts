import type { Handle } from '@manyhands/gizmo-core'
import { expect } from '@playwright/test'
import { hueOf } from './support/designer.ts'
import { test } from './support/studio.ts'

const axes = (prefix: string) => ({ [`${prefix}-x`]: 'red', [`${prefix}-y`]: 'green', [`${prefix}-z`]: 'blue' })

const MODES = [
  { key: 'w', hues: axes('move'), held: 'move-x', readout: /^X \+\d\.\d\d m$/ },
  { key: 'e', hues: { ...axes('rotate'), 'rotate-view': 'pale' }, held: 'rotate-y', readout: /^-?[\d.]+°$/ },
  { key: 'r', hues: { ...axes('scale'), 'scale-uniform': 'pale' }, held: 'scale-x', readout: /^×1\.\d+$/ },
  { key: 't', hues: axes('bounds-max'), held: 'bounds-max-x', readout: /^\d\.\d+ m$/ },
  { key: 'y', hues: { ...axes('move'), ...axes('rotate'), ...axes('scale') }, held: 'move-x', readout: /^X \+/ },
] as const

test('each mode shows its handles, lights the one under the pointer, and drags by it', async ({ studio }) => {
  await studio.add('Crate', { scale: [2, 1, 2] })
  const ada = await studio.join('Ada')
  await ada.select('Crate')
  const atRest = await ada.pose('Crate')

  for (const { key, hues, held, readout } of MODES) {
    await ada.page.mouse.move(5, 400)
    await ada.page.keyboard.press(key)
    const pixels = await Promise.all(Object.keys(hues).map((handle) => ada.pixelOf(handle as Handle)))
    await expect.poll(async () => (await ada.colorsAt(pixels)).map(hueOf)).toEqual(Object.values(hues))

    await ada.pointAt(held)
    await expect.poll(() => ada.hueAt(held)).toBe('yellow')
    await expect(ada.page.locator('canvas')).toHaveCSS('cursor', 'grab')

    await ada.grab(held)
    await ada.dragBy(30, 10)
    await expect(ada.labels).toHaveText(readout)
    expect(await ada.pose('Crate')).not.toEqual(atRest)
    await ada.page.keyboard.press('Escape')
    await ada.release()
    expect(await ada.pose('Crate')).toEqual(atRest)
  }
})

test('keys type an amount, change the axis, snap and slow a drag', async ({ studio }) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada')
  const { keyboard } = ada.page
  await ada.select('Crate')

  await ada.dragExactly('move-x', '1,5')
  expect(await ada.position('Crate')).toEqual([1.5, 0.5, 0])
  await ada.dragExactly('move-x', 'z-1')
  expect(await ada.position('Crate')).toEqual([1.5, 0.5, -1])
  await keyboard.press('Control+z')
  await keyboard.press('Control+z')
  expect(await ada.position('Crate')).toEqual([0, 0.5, 0])

  const x = async () => (await ada.position('Crate'))?.[0] ?? Number.NaN
  await ada.grab('move-x')
  await ada.dragBy(50, 0)
  const free = await x()
  expect(free % 0.5).not.toBe(0)
  await keyboard.down('Control')
  expect(await x()).toBe(Math.round(free * 2) / 2)
  await keyboard.up('Control')
  await keyboard.down('Shift')
  expect(await x()).toBe(free)
  await ada.dragBy(50, 0)
  expect((await x()) - free).toBeCloseTo(free / 10, 1)
  await keyboard.up('Shift')

  await keyboard.press('Delete')
  await ada.release()
  expect(await x()).toBeGreaterThan(free)
})

test('many targets move once each, in any space and about any pivot', async ({ studio }) => {
  const left = await studio.add('Left', { position: [-1, 0.5, 0] })
  await studio.add('Hat', { parent: left, position: [0, 1, 0] })
  await studio.add('Right', { position: [1, 0.5, 0] })
  const ada = await studio.join('Ada')
  const { keyboard } = ada.page
  const positions = () => Promise.all(['Left', 'Hat', 'Right'].map((name) => ada.position(name)))
  await ada.select('Left', 'Hat', 'Right')

  await keyboard.press('e')
  await ada.dragExactly('rotate-y', '90')
  expect(await positions()).toEqual([
    [0, 0.5, 1],
    [0, 1, 0],
    [0, 0.5, -1],
  ])

  await keyboard.press('w')
  await ada.choose('Space', 'Local')
  await ada.dragExactly('move-x', '1')
  expect(await positions()).toEqual([
    [0, 0.5, 0],
    [0, 1, 0],
    [0, 0.5, -2],
  ])

  await ada.select('Right')
  await keyboard.press('e')
  await keyboard.press('p')
  await ada.click([0.5, 1, -1.5])
  await ada.dragExactly('rotate-y', '180')
  expect(await ada.position('Right')).toEqual([1, 0.5, -1])
})

test('a move snaps onto a surface, and vertex to vertex', async ({ studio }) => {
  await studio.add('Table', { position: [-1.5, 0.5, 0], scale: [2, 1, 2] })
  await studio.add('Crate', { position: [2, 0.5, 0] })
  const ada = await studio.join('Ada')
  await ada.select('Crate')

  await ada.set('Snap settings', { Snap: true, 'Move onto': { option: 'Surfaces' } })
  await ada.grab('move-view')
  await ada.pointAt([-1.5, 1, 0])
  expect(await ada.position('Crate')).toEqual([expect.closeTo(-1.5, 1), 1.5, expect.closeTo(0, 1)])
  await ada.page.keyboard.press('Escape')
  await ada.release()

  await ada.set('Snap settings', { 'Move onto': { option: 'Vertices' } })
  await ada.grab('move-view')
  await ada.pointAt([-0.55, 1, 0.95])
  await ada.release()
  // The corner of the crate that was nearest the grab now lies on the table's.
  expect(await ada.position('Crate')).toEqual([-1, 0.5, 0.5])
})

test('handles are where they are drawn at another pixel ratio, after a resize and in orthographic view', async ({
  studio,
}) => {
  await studio.add('Crate')
  const ada = await studio.join('Ada', 'editor', { deviceScaleFactor: 1.5 })
  await ada.select('Crate')
  await ada.page.setViewportSize({ width: 640, height: 420 })
  await ada.page.keyboard.press('o')
  await expect.poll(() => ada.hueAt('move-x')).toBe('red')

  await ada.grab('move-view')
  await ada.dragBy(40, 30)
  await ada.release()
  const [x, y] = await ada.pixelOf([0, 0.5, 0])
  expect(await ada.pixelOf('move-view')).toEqual([expect.closeTo(x + 40, 0), expect.closeTo(y + 30, 0)])

  const logged = ada.page.waitForEvent('console', (message) => message.text().includes('"handle":"move-y"'))
  await ada.set('Settings', { 'Show pick areas': true })
  await ada.pointAt('move-y')
  await logged
  await ada.set('Settings', { 'Show the gizmo': false })
  await expect(ada.pixelOf('move-y')).rejects.toThrow('not on screen')
})
