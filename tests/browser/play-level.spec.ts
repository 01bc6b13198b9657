import { readFileSync } from 'node:fs'
import { add, type ComponentSpec, defineComponent, placeModel, update } from '@manyhands/sdk'
import { expect } from '@playwright/test'
import { createServer } from 'vite'
import { crateGlb } from '../support/glb.ts'
import { download } from './support/files.ts'
import { unpackGlb } from './support/models.ts'
import { test } from './support/studio.ts'

const EXAMPLE = 'examples/play-level'

test('a level is played in the example game, which follows its changes, and is exported from the dialog', async ({
  studio,
}) => {
  const { script } = studio
  const types: Record<string, ComponentSpec> = JSON.parse(readFileSync(`${EXAMPLE}/types.json`, 'utf8'))
  script.run(Object.entries(types).map(([name, spec]) => defineComponent(name, spec)))
  await studio.add('Floor', { position: [0, -0.5, 0], shape: { size: [12, 1, 24] } })
  const wall = await studio.add('Wall', { position: [0, 1.5, 0], shape: { size: [12, 3, 0.2] } })
  await studio.add('Doorway', { parent: wall, position: [0, -0.4, 0], shape: { size: [1.4, 2.2, 1], hole: true } })
  const content = { kind: 'box', color: '#b5651d' } as const
  const door = await studio.add('Door', { content, position: [0, 1.1, 0], shape: { size: [1.4, 2.2, 0.2] } })
  await studio.add('Note', { position: [0, 1, 3], shape: { size: [4, 2, 0.2] }, components: { editorOnly: {} } })
  const components = { trigger: {}, opener: { door } }
  await studio.add('Plate', { position: [0, 1, 9], shape: { size: [4, 2, 2] }, components })
  await studio.add('Back wall', { position: [0, 1.5, 10.1], shape: { size: [12, 3, 0.2] } })
  script.run(add({ name: 'Start', content: { kind: 'group' }, position: [0, 0, 5], components: { spawn: {} } }))
  const model = await script.models.upload('Crate.glb', crateGlb())
  script.run(placeModel(model, { id: 'crate', position: [0, 0, -4], scale: [2, 2, 2] }))
  await script.saved()

  const proxy = { '/api': { target: studio.server.url } }
  const vite = await createServer({ root: EXAMPLE, logLevel: 'error', server: { host: '127.0.0.1', proxy } })
  try {
    await vite.listen()
    const player = await studio.arrive({ viewport: { width: 480, height: 320 } })
    const { page } = player
    const { pathname, hash } = new URL((await studio.link('viewer')).url)
    await page.goto(new URL(pathname + hash, vite.resolvedUrls?.local[0]).href)
    const status = page.getByRole('status')
    const feet = async () =>
      (await page.locator('#place').innerText()).match(/-?\d+\.\d/g)?.map((each) => Number(each) + 0)
    /** Walks until something stops the player, whose radius is 0.3 m. */
    const walkTo = (key: string, z: number) => player.holding(key, () => expect.poll(feet).toEqual([0, 0, z]))

    await expect(status).toHaveText('The level is loaded.')
    await expect.poll(feet).toEqual([0, 0, 5])
    await walkTo('w', 0.4)
    // It is the door that stops the player, for as long as they push.
    await player.holding('w', () =>
      page.evaluate(async () => {
        for (let frame = 0; frame < 30; frame++) await new Promise(requestAnimationFrame)
      }),
    )
    expect(await feet()).toEqual([0, 0, 0.4])
    await walkTo('s', 9.7)
    await expect(status).toHaveText('“Door” is open.')
    await walkTo('w', -2.7)

    script.run(update('crate', { position: [0, 0, -8] }))
    await expect(status).toHaveText('The level has changed.')
    await walkTo('w', -6.7)
    await page.close()
  } finally {
    await vite.close()
  }

  const vic = await studio.join('Vic', 'viewer')
  await vic.page.keyboard.press('ControlOrMeta+Shift+E')
  await vic.page.getByRole('dialog', { name: 'Export' }).getByLabel('Preset').selectOption('Layout')
  const { nodes } = unpackGlb((await download(vic)).bytes).json
  const drawn = nodes.flatMap(({ name, mesh }: { name: string; mesh?: number }) => (mesh === undefined ? [] : name))
  expect(drawn).toEqual(['Floor', 'Wall', 'Door', 'Back wall'])
})
