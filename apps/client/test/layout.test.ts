import { makePrefab, placePrefab } from '@manyhands/scene'
import { expect, test } from 'vitest'
import { addBox, GROUP, stage } from '../../../packages/scene/test/support/stage.ts'
import type { KitPiece } from '../src/features/laying-out/kit.ts'
import { applyLayout } from '../src/features/laying-out/layout.ts'

test('a piece stamped over an instance takes over what was added to it, and none of its members', () => {
  const { scene, run, namesIn, originOf } = stage({
    wall: { content: GROUP },
    bricks: { parent: 'wall', position: [0, 1, 0] },
    arch: { position: [9, 0, 0] },
  })
  run(makePrefab('wall'))
  run(makePrefab('arch'))
  run([addBox('torch', { id: 'torch', parent: 'bricks', position: [1, 1, 0] }), addBox('sign', { parent: 'wall' })])
  const prefab = scene.get('arch')?.prefab ?? ''
  const piece = { item: { name: 'Doorway' }, place: (options) => placePrefab(prefab, options) } as KitPiece
  const laid = [{ id: 'doorway', piece, pose: {}, replaces: 'wall' }]
  run(applyLayout({ label: 'Stamp', laid, removed: ['wall'] }, null))
  expect(namesIn(null)).toEqual(['arch', 'Doorway'])
  expect(namesIn('doorway')).toEqual(['torch', 'sign'])
  expect(originOf('torch')).toEqual([1, 2, 0])
})
