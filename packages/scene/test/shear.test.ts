import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  applyScale,
  copy,
  group,
  isSheared,
  mirror,
  paste,
  reparent,
  scaleToSize,
  ungroup,
  update,
} from '../src/index.ts'
import { SEEDED, scenes } from './support/arbitraries.ts'
import { expectNear, GROUP, stage } from './support/stage.ts'

const turn = (degrees: number) => quatOfEulerDeg([0, degrees, 0])

const yard = () =>
  stage({
    wall: { scale: [6, 3, 0.2] },
    cube: { rotation: turn(45) },
    square: { rotation: turn(90) },
    shed: { content: GROUP, scale: [4, 1, 1] },
    rake: { parent: 'shed', rotation: turn(30) },
    bench: { parent: 'shed' },
  })

test('a result lists what had to change shape, and nothing else', () => {
  const { scene, plan } = yard()
  const reshapedBy = (...commands: Parameters<typeof plan>) => {
    const planned = plan(...commands)
    return planned.ok ? planned.result.reshaped : planned
  }
  expect(reshapedBy(reparent(['cube', 'square'], 'wall'))).toEqual(['cube'])
  expect(reshapedBy(reparent('square', 'wall'))).toBeUndefined()
  expect(reshapedBy(reparent('rake', 'shed', { before: null }))).toBeUndefined()
  expect(reshapedBy(ungroup('shed'))).toEqual(['rake'])
  expect(reshapedBy(group(['rake', 'cube']))).toEqual(['rake'])
  expect(reshapedBy(group(['rake', 'bench']))).toBeUndefined()
  expect(reshapedBy(mirror(['bench', 'cube'], { normal: [1, 0, 2] }))).toEqual(['bench'])
  expect(reshapedBy(mirror(['bench', 'rake'], { normal: [1, 0, 0] }))).toBeUndefined()
  expect(reshapedBy(applyScale('shed'))).toEqual(['rake'])
  expect(
    reshapedBy([reparent('square', 'wall'), update('square', { rotation: turn(30) }), scaleToSize('wall')]),
  ).toEqual(['square'])

  const copied = copy(scene, ['cube', 'square'], 'stage')
  const pasted = plan(paste(copied.ok ? copied.text : '', { parent: 'wall' }))
  expect(pasted.ok && pasted.result.reshaped).toEqual(pasted.ok ? pasted.result.ids.slice(0, 1) : 'a paste')
})

test('whatever a reparent does not list stays exactly as it was in the world', () => {
  fc.assert(
    fc.property(scenes({ sheared: true, kinds: ['box'] }), ({ props, ids }) => {
      const { scene, attempt } = stage(props)
      const [parent = '', id = ''] = [ids[0], ids.at(-1)]
      const before = scene.worldMatrix(id)
      const result = attempt(reparent(id, parent))
      fc.pre(result.ok && !result.reshaped)
      expect(scene.worldMatrix(id)).toEqual(before?.map((value) => expect.closeTo(value, 1)))
    }),
    SEEDED,
  )
})

test('a group’s scale moves into its members, through inner groups, and they then turn without skewing', () => {
  const { scene, run, attempt, undo } = stage({
    shed: { content: GROUP, position: [1, 0, 0], rotation: turn(20), scale: [-4, 2, 1] },
    shelf: { content: GROUP, parent: 'shed', position: [1, 1, 1], rotation: turn(90) },
    jar: { parent: 'shelf', position: [0, 1, 2] },
  })
  const before = scene.worldMatrix('jar')
  expect(attempt(applyScale('shed'))).toEqual({ ok: true, ids: ['shed'] })
  expectNear(scene.worldMatrix('jar'), before)
  expectNear(
    ['shed', 'shelf', 'jar'].flatMap((id) => scene.get(id)?.scale ?? []),
    [-1, 1, 1, 1, 1, 1, 1, 2, 4],
  )
  run(update('jar', { rotation: turn(45) }))
  expect(isSheared(scene.worldMatrix('jar') ?? [])).toBe(false)

  undo()
  undo()
  expect(scene.get('shed')?.scale).toEqual([-4, 2, 1])
  expect(attempt(applyScale('jar'))).toMatchObject({ code: 'invalid', message: '“jar” is not a group.' })
})
