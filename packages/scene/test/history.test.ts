import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import {
  align,
  type Command,
  distribute,
  drop,
  duplicate,
  group,
  remove,
  reparent,
  setProperty,
  transform,
  ungroup,
  update,
} from '../src/index.ts'
import { SEEDED, scenes } from './support/arbitraries.ts'
import { expectNear, stage } from './support/stage.ts'

const room = () => stage({ table: {}, chair: { position: [2, 0, 0] } })
const nudge = (ids: string | string[], x = 1) => transform(ids, { translation: [x, 0, 0] })

test('undo takes back my step and not the one that someone made since', () => {
  const { run, rival, undo, originOf } = room()
  run(nudge('table'))
  rival(nudge('chair'))
  undo()
  expect([originOf('table'), originOf('chair')]).toEqual([
    [0, 0, 0],
    [3, 0, 0],
  ])
  expect(undo()).toMatchObject({ code: 'nothing-to-undo' })
})

test.each([nudge('table', 5), remove('table')])('after a rival’s $label, the key press undoes nothing', (theirs) => {
  const { scene, run, rival, undo, history } = room()
  run(update('chair', { name: 'Stool' }))
  run(nudge('table'))
  rival(theirs)
  const before = scene.all()
  expect(undo()).toMatchObject({ ok: false, code: 'conflict' })
  expect(scene.all()).toEqual(before)
  expect(history.next('undo')).toBe('Rename')
})

test('what was overwritten is reported, and the rest is undone', () => {
  const { run, rival, undo, originOf } = room()
  run(nudge(['table', 'chair']))
  rival(nudge('chair'))
  expect(undo()).toEqual({ ok: true, ids: ['table'], skipped: ['chair'] })
  expect(originOf('chair')).toEqual([4, 0, 0])
})

test('a lock refuses the whole undo, which can be tried again', () => {
  const { run, hold, undo, originOf } = room()
  run(nudge(['table', 'chair']))
  const letGo = hold('chair')
  expect(undo()).toMatchObject({ code: 'locked' })
  expect(originOf('table')).toEqual([1, 0, 0])
  letGo()
  expect(undo().ok).toBe(true)
})

test('undoing a grouping spares the member that someone has moved, and its group', () => {
  const { run, rival, undo, namesIn, originOf } = room()
  const [made = ''] = run(group(['table', 'chair']))
  rival(nudge('chair'))
  expect(undo()).toMatchObject({ ok: true, skipped: expect.arrayContaining(['chair', made]) })
  expect(namesIn(null)).toEqual(['Group', 'table'])
  expectNear(originOf('chair'), [3, 0, 0])
})

test('a new step ends what could be redone', () => {
  const { run, undo, redo } = room()
  run(nudge('table'))
  undo()
  run(nudge('chair'))
  expect(redo()).toMatchObject({ code: 'nothing-to-redo' })
})

test('what the server refused is not undone', () => {
  const { scene, history, plan, undo } = room()
  const planned = plan(nudge(['table', 'chair']))
  if (!planned.ok) throw new Error(planned.message)
  history.record(planned.step)
  const taken = planned.step.changes.filter(({ id }) => id === 'table')
  scene.write(taken)
  history.amend(planned.step, taken)
  expect(undo()).toEqual({ ok: true, ids: ['table'] })
})

describe('a step that is kept open', () => {
  test('is undone and redone along with what carries on from it', () => {
    const { run, history, undo, redo, namesIn, originOf } = room()
    const [copy = ''] = run(duplicate('chair'))
    const step = history.keepOpen()
    run(nudge(copy))
    step.close()
    run(nudge(copy))

    undo()
    expect(history.next('undo')).toBe('Duplicate')
    undo()
    expect(namesIn(null)).toEqual(['table', 'chair'])
    redo()
    expect(originOf(copy)).toEqual([3, 0, 0])
  })

  test('does not swallow an unrelated step', () => {
    const { run, history, undo, namesIn } = room()
    run(duplicate('chair'))
    history.keepOpen()
    run(nudge('table'))
    undo()
    expect(namesIn(null)).toContain('chair 2')
  })

  test('can be retracted, which leaves the history as it was', () => {
    const { run, history, undo, namesIn } = room()
    run(update('table', { name: 'Desk' }))
    run(nudge('table'))
    undo()
    run(duplicate('chair'))
    const step = history.keepOpen()
    expect(step.retract().ok).toBe(true)
    expect(namesIn(null)).toEqual(['Desk', 'chair'])
    expect([history.next('undo'), history.next('redo')]).toEqual(['Rename', 'Move'])
    expect(step.retract()).toMatchObject({ code: 'nothing-to-undo' })
  })
})

const COMMANDS: ((ids: string[]) => Command | Command[])[] = [
  duplicate,
  group,
  ungroup,
  drop,
  nudge,
  (ids) => ids.map(remove),
  (ids) => reparent(ids, null, { before: null }),
  (ids) => reparent(ids.slice(1), ids[0] ?? null),
  (ids) => align(ids, { axis: 'x', edge: 'min' }),
  (ids) => distribute(ids, { axis: 'z' }),
  (ids) => setProperty(ids, 'count', ids.length),
  (ids) => [duplicate(ids), group(ids)],
  (ids) => [nudge(ids), ...ids.map(remove)],
]

test('any run of commands is undone exactly, step by step, and redone exactly', () => {
  const moves = fc.array(fc.tuple(fc.constantFrom(...COMMANDS), fc.array(fc.nat(), { minLength: 1, maxLength: 4 })))
  fc.assert(
    fc.property(scenes({ sheared: true }), moves, ({ props }, script) => {
      const { scene, attempt, undo, redo } = stage(props)
      const states = [scene.all()]
      for (const [command, picks] of script) {
        const now = scene.all()
        attempt(command(picks.flatMap((pick) => now[pick % now.length]?.id ?? [])))
        if (JSON.stringify(scene.all()) !== JSON.stringify(now)) states.push(scene.all())
      }
      for (const state of states.toReversed().slice(1)) {
        expect(undo()).not.toHaveProperty('skipped')
        expect(scene.all()).toEqual(state)
      }
      for (const state of states.slice(1)) {
        expect(redo()).not.toHaveProperty('skipped')
        expect(scene.all()).toEqual(state)
      }
    }),
    { ...SEEDED, numRuns: 200 },
  )
})
