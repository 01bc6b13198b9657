import { LIMITS } from '@manyhands/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import {
  align,
  type Change,
  distribute,
  drop,
  findViolations,
  group,
  lineage,
  remove,
  reparent,
  setProperty,
  transform,
  ungroup,
  update,
} from '../src/index.ts'
import { SEEDED, scenes } from './support/arbitraries.ts'
import { addBox, GROUP, RIVAL, type Stage, stage } from './support/stage.ts'

const room = () =>
  stage({
    table: { content: GROUP, position: [1, 3, 0] },
    cup: { parent: 'table' },
    plate: { parent: 'table' },
    chair: { position: [5, 0, 0] },
    lamp: { position: [-9, 0, 0] },
  })

function moveUnder({ scene }: Stage, id: string, parent: string): Change {
  const before = scene.value('placements', id)
  if (!before) throw new Error(`No ${id}`)
  return { map: 'placements', id, before, after: { ...before, parent } }
}

const violationsOf = ({ scene, locks }: Stage, changes: Change[]) =>
  [...findViolations(scene, changes, locks.guard())].map(([{ id }, { code }]) => `${id}: ${code}`)

test.each([
  update('table', { position: [1, 1, 1] }),
  remove('table'),
  reparent('table', 'chair'),
  reparent('chair', 'cup'),
  group(['chair', 'table']),
  ungroup('table'),
  align(['chair', 'table'], { axis: 'x' }),
  distribute(['chair', 'table', 'lamp'], { axis: 'x' }),
  drop(['chair', 'table']),
  transform(['chair', 'table'], { translation: [1, 0, 0] }),
])('$label is refused whole while someone holds the cup, and made once they let go', (command) => {
  const { scene, attempt, hold } = room()
  const before = scene.all()
  const letGo = hold('cup')
  expect(attempt(command)).toMatchObject({ ok: false, code: 'locked', holder: RIVAL })
  expect(scene.all()).toEqual(before)
  letGo()
  expect(attempt(command).ok).toBe(true)
})

test('a lock leaves siblings, names and properties free', () => {
  const { attempt, hold } = room()
  hold('cup')
  const edits = [update('plate', { position: [1, 0, 0] }), update('cup', { name: 'Mug' }), setProperty('cup', 'a', 1)]
  expect(attempt(edits).ok).toBe(true)
})

test('a lock follows its entity to a new parent', () => {
  const { locks, hold, rival } = room()
  hold('cup')
  expect(locks.blocking('table')).toHaveLength(1)
  rival(reparent('cup', 'chair'))
  expect([locks.blocking('table').length, locks.blocking('chair').length]).toEqual([0, 1])
})

test('a lock blocks just its entities, their ancestors and their descendants', () => {
  fc.assert(
    fc.property(scenes(), ({ props, ids, selection }) => {
      const { scene, locks, hold } = stage(props)
      hold(...selection)
      const related = (a: string, b: string) => lineage(scene, a).includes(b) || lineage(scene, b).includes(a)
      expect(ids.filter((id) => locks.guard().blocker(id))).toEqual(
        ids.filter((id) => selection.some((held) => related(id, held))),
      )
    }),
    SEEDED,
  )
})

test('crossed reparents and missing parents are violations, and sound changes beside them are not', () => {
  const at = room()
  const crossed = [moveUnder(at, 'chair', 'lamp'), moveUnder(at, 'lamp', 'chair')]
  expect(violationsOf(at, [...crossed, moveUnder(at, 'cup', 'nowhere'), moveUnder(at, 'plate', 'table')])).toEqual([
    'chair: cycle',
    'lamp: cycle',
    'cup: invalid',
  ])
})

test('a cycle that only a refusal closes is found too', () => {
  const at = room()
  const changes = [moveUnder(at, 'cup', 'nowhere'), moveUnder(at, 'table', 'cup')]
  expect(violationsOf(at, changes).map((line) => line.split(':')[0])).toEqual(['cup', 'table'])
})

test('nothing nests past the limit, not even by being grouped', () => {
  const chain = Array.from({ length: LIMITS.depth }, (_, at) => [`e${at}`, { parent: at ? `e${at - 1}` : null }])
  const { attempt } = stage(Object.fromEntries(chain))
  expect(attempt(addBox('Straw', { parent: `e${LIMITS.depth - 1}` }))).toMatchObject({ code: 'limit' })
  expect(attempt(group('e0'))).toMatchObject({ code: 'limit' })
})

test('a batch with one bad command leaves no trace', () => {
  const { scene, attempt, history } = room()
  const before = scene.all()
  const result = attempt([remove('lamp'), update('cup', { position: [Number.NaN, 0, 0] })])
  expect(result).toMatchObject({ code: 'invalid', message: expect.stringContaining('position.0') })
  expect(scene.all()).toEqual(before)
  expect(history.next('undo')).toBeUndefined()
})

test('an empty or stale selection is refused', () => {
  const { attempt } = room()
  expect(attempt(drop([]))).toMatchObject({ code: 'invalid', message: 'Nothing is selected.' })
  expect(attempt([remove('table'), group(['chair', 'cup'])])).toMatchObject({ code: 'not-found' })
})
