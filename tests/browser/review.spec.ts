import { add, remove, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { changes, openHistory, WITH_DOCKS } from './support/review.ts'
import { test } from './support/studio.ts'

test('an owner sees a scramble as ghosts and reverts only that, across a restart', async ({ studio }) => {
  const tower = await studio.add('Tower', { position: [-2, 0.5, 0] })
  const gate = await studio.add('Gate', { position: [0, 0.5, 0] })
  const well = await studio.add('Well', { position: [2, 0.5, 0] })
  const owner = await studio.join('Owner', 'owner', WITH_DOCKS)
  const { page } = owner
  await page.keyboard.press('ControlOrMeta+S')
  await page.getByRole('dialog').getByLabel('Name').fill('Morning')
  await page.keyboard.press('Enter')
  await expect(owner.toasts).toContainText('Saved the checkpoint “Morning”.')

  const builder = await studio.connect('Builder')
  const vandal = await studio.join('Vandal')
  const build = (name: string, x: number) => {
    builder.run(add({ name, content: { kind: 'box', color: '#444444' }, position: [x, 0.5, 2] }))
    return builder.saved()
  }
  await vandal.select('Tower', 'Well')
  await vandal.dragExactly('move-y', '2')
  await build('Wall 1', 0)
  await vandal.select('Gate')
  await vandal.page.keyboard.press('Delete')
  await expect.poll(() => builder.scene.get(gate)).toBeUndefined()
  await vandal.page.close()
  builder.run([update(tower, { name: 'Keep' }), update(well, { position: [2, 0.5, -2] })])
  await builder.saved()

  await studio.server.stop()
  await expect(owner.status).toHaveText('Offline')
  await studio.server.restart()
  await Promise.all([builder.reconnect(), page.evaluate(() => manyhands.room.reconnect())])

  await openHistory(owner, 'Checkpoints')
  await page.getByRole('button', { name: /^Morning/ }).click()
  await owner.button('Compare').click()
  await expect(changes(owner)).toContainText(['1 added', '1 removed', '2 moved'].join(''))
  await build('Wall 2', 2)
  await expect(changes(owner)).toContainText('2 added')
  await owner.lookFrom([0, 8, 9], [0, 0.5, 0])
  await expect.poll(() => owner.hueAt([2.2, 1, 2.2])).toBe('green')
  expect(await owner.hueAt([0.25, 1, -0.25])).toBe('red')
  expect(await owner.hueAt([-2.2, 3, 0.2])).toBe('yellow')
  expect(await owner.hueAt([-2.25, 0.9, 0.5])).toBe('yellow')

  await changes(owner).getByRole('button', { name: 'Revert…' }).click()
  const dialog = page.getByRole('dialog')
  const person = await dialog.getByRole('option', { name: /^Vandal/ }).getAttribute('value')
  await dialog.getByLabel('Made by').selectOption(person)
  await expect(dialog.getByRole('list', { name: 'Changes' }).getByRole('listitem')).toHaveText([
    'Move back “Keep”',
    'Bring back “Gate”',
  ])
  await expect(dialog.getByRole('list', { name: 'Conflicts' })).toHaveText(
    'Builder has set the position of “Well” to 2, 0.5, -2. It would have gone back to 2, 0.5, 0.',
  )
  expect(builder.scene.get(gate)).toBeUndefined()
  await owner.button('Revert').click()

  await expect(changes(owner)).toContainText(['2 added', '0 removed', '1 moved', '1 edited'].join(''))
  await expect
    .poll(() => Object.fromEntries(builder.scene.all().map(({ name, position }) => [name, position])))
    .toEqual({
      Keep: [-2, 0.5, 0],
      Gate: [0, 0.5, 0],
      Well: [2, 0.5, -2],
      'Wall 1': [0, 0.5, 2],
      'Wall 2': [2, 0.5, 2],
    })
})

test('activity is live, grouped, paged and filtered, and leads to reverting one entity', async ({ studio }) => {
  const chairs = [await studio.add('Chair 1'), await studio.add('Chair 2', { position: [40, 0.5, 0] })]
  const [near, far] = chairs as [string, string]
  const ada = await studio.join('Ada', 'editor', WITH_DOCKS)
  const { page } = ada
  await openHistory(ada, 'Activity')
  const lines = page.getByRole('list', { name: 'Activity' }).getByRole('listitem')
  await expect(lines).toHaveText([/Script added 2 chairs.*via /])

  const grace = await studio.connect('Grace')
  for (let x = 1; x <= 50; x++) {
    grace.run(update(near, { position: [x / 50, 0.5, 0] }))
    await grace.saved()
  }
  grace.run(update(far, { name: 'Stool' }))
  await expect(lines).toHaveText([/Grace renamed “Stool”/, /Grace moved “Chair 1”/])
  await ada.button('Show more').click()
  await expect(lines).toHaveCount(3)

  await lines.first().getByRole('button').click()
  await expect(lines.first()).toContainText('Chair 2 → Stool')
  const canvas = await page.locator('canvas').first().boundingBox()
  const middle = (canvas?.x ?? 0) + (canvas?.width ?? 0) / 2
  await expect
    .poll(() =>
      ada.pixelOf([40, 0.5, 0]).then(
        ([x]) => Math.abs(x - middle),
        () => Infinity,
      ),
    )
    .toBeLessThan(5)

  await ada.select('Stool')
  await ada.button('Activity of the selected entity').click()
  await expect(lines).toHaveText([/renamed “Stool”/, /added “Chair 2”/])
  await page.getByLabel('Show activity by').selectOption({ index: 1 })
  await expect(lines).toHaveText([/Grace renamed “Stool”/])

  await lines.getByRole('button').press('Enter')
  await ada.button('Revert…').click()
  await expect(page.getByRole('dialog')).toContainText('Undo the renaming of')
  await ada.button('Revert').click()
  await expect.poll(() => grace.scene.get(far)?.name).toBe('Chair 2')
  expect(grace.scene.get(near)?.position).toEqual([1, 0.5, 0])
})

test('someone who returns sees what went meanwhile, and brings it back from the trash', async ({ studio }) => {
  const crate = await studio.add('Crate')
  const ada = await studio.arrive({ name: 'Ada', ...WITH_DOCKS })
  // By this browser's own clock, nothing would have happened since.
  await ada.page.clock.setSystemTime(Date.now() + 3_600_000)
  await ada.open((await studio.link('editor')).url)
  await openHistory(ada, 'Activity')
  await studio.add('Seen', { position: [2, 0.5, 0] })
  await expect(ada.page.getByRole('list', { name: 'Activity' })).toContainText('added 2 entities')

  const address = ada.page.url()
  await ada.page.goto('about:blank')
  studio.script.run(remove(crate))
  await studio.script.saved()
  await ada.open(address)
  await ada.button('Changes since my last visit').click()
  await expect(changes(ada)).toContainText(['0 added', '1 removed'].join(''))

  await openHistory(ada, 'Trash')
  await expect(ada.page.getByText('kept for 30 days')).toBeVisible()
  await expect(ada.page.getByRole('list', { name: 'Trash' })).toContainText(/Crate.*Script/)
  await ada.button('Bring back “Crate”').click()
  await expect.poll(() => studio.script.scene.get(crate)?.name).toBe('Crate')
  await expect(changes(ada)).toContainText('0 removed')
  await expect(ada.page.getByText('The trash is empty')).toBeVisible()

  studio.script.run([remove(crate), remove(await studio.add('Barrel'))])
  await expect(ada.page.getByRole('list', { name: 'Trash' }).getByRole('listitem')).toHaveText([/and 1 other/])
  await expect(ada.button('Empty the trash…')).toBeHidden()
  await ada.page.goto('about:blank')
  await ada.open((await studio.link('owner')).url)
  await openHistory(ada, 'Trash')
  await ada.button('Empty the trash…').click()
  await ada.page.getByRole('dialog').getByRole('button', { name: 'Empty', exact: true }).click()
  await expect(ada.page.getByText('The trash is empty')).toBeVisible()
  await expect.poll(() => studio.script.scene.count('contents')).toBe(1)
})
