import { quatOfEulerDeg } from '@manyhands/gizmo-core/math'
import { type Command, copy, draftOf, duplicate, group, inTurn, paste, reparent, ungroup } from '@manyhands/scene'
import { expect, test } from 'vitest'
import { addBox, expectNear, GROUP, stage } from '../../../packages/scene/test/support/stage.ts'
import { freed, freeParent, numbered, pinInTheWay, reshapingOf, withScaleApplied } from '../src/kernel/tree-edits.ts'

const TURNED = { rotation: quatOfEulerDeg([0, 45, 0]) }

function farm() {
  const staged = stage({
    farm: { content: GROUP },
    yard: { content: GROUP, parent: 'farm', pinned: true, position: [5, 0, 0] },
    post: { parent: 'yard' },
    gate: { parent: 'yard' },
    wall: { scale: [6, 3, 0.2] },
    cube: TURNED,
    statue: { ...TURNED, pinned: true },
    cart: { ...TURNED, content: GROUP },
    wheel: { parent: 'cart', pinned: true },
    shed: { content: GROUP, scale: [4, 1, 1] },
    bench: { parent: 'shed' },
    barn: { content: GROUP, scale: [4, 1, 1] },
    rake: { ...TURNED, parent: 'barn', pinned: true },
  })
  function check(command: Command) {
    const draft = draftOf(staged.scene, [])
    const result = command.apply(draft)
    if (!result.ok) throw new Error(result.message)
    return pinInTheWay(staged.scene, draft, draft.changes, result)?.message ?? reshapingOf(draft, draft.changes, result)
  }
  return { ...staged, check }
}

test.each<[string, Command, unknown]>([
  ['leaving a pinned group', reparent('post', 'farm'), '“yard” is pinned in place, so what is inside it stays there.'],
  ['grouping with something outside it', group(['post', 'wall']), expect.stringContaining('“yard” is pinned')],
  ['reordering inside it', reparent('gate', 'yard', { before: 'post' }), undefined],
  ['grouping inside it', group(['post', 'gate']), undefined],
  ['filing a pinned thing elsewhere', reparent(['statue', 'yard'], 'cart'), undefined],
  [
    'reshaping a pinned thing',
    reparent('statue', 'wall'),
    '“statue” is pinned in place, and this would change its shape.',
  ],
  ['reshaping what holds one', reparent('cart', 'wall'), expect.stringContaining('“wheel” is pinned')],
  ['reshaping one by ungrouping', ungroup('barn'), expect.stringContaining('“rake” is pinned')],
  ['reshaping anything else', reparent('cube', 'wall'), { subjects: ['“cube”'], stretchers: ['wall'] }],
])('%s', (_, command, outcome) => {
  expect(farm().check(command)).toEqual(outcome)
})

test('taking the scale out of a parent is offered only where it spares every shape', () => {
  const { scene, run } = farm()
  expect(withScaleApplied(scene, reparent('cube', 'barn'), ['barn'])).toBeUndefined()

  const worlds = () => ['cube', 'bench'].flatMap((id) => scene.worldMatrix(id) ?? [])
  const before = worlds()
  expect(run(withScaleApplied(scene, reparent('cube', 'shed'), ['shed']) ?? [])).toEqual(['cube'])
  expectNear(worlds(), before)

  run(withScaleApplied(scene, reparent('cube', 'wall'), ['wall']) ?? [])
  expectNear(worlds(), before)
  expect(scene.get('wall')).toMatchObject({ scale: [1, 1, 1], shape: { size: [6, 3, 0.2] } })
})

test('no pin holds a copy', () => {
  const { scene, run, originOf, check } = farm()
  expect(check(freed(duplicate('post')))).toBeUndefined()
  const [post = '', statue = '', cart = ''] = run(freed(duplicate(['post', 'statue', 'cart'])))
  expect(scene.get(post)).toMatchObject({ name: 'post 2', parent: 'farm' })
  expectNear(originOf(post), [5, 0, 0])
  expect([statue, ...scene.childrenOf(cart)].filter((id) => scene.value('pinned', id))).toEqual([])

  const copied = copy(scene, 'statue', 'stage')
  const [pasted = ''] = run(freed(paste(copied.ok ? copied.text : '', { parent: freeParent(scene, 'yard') })))
  expect([scene.get(pasted)?.parent, Boolean(scene.value('pinned', pasted))]).toEqual(['farm', false])
})

test('what is placed again is numbered', () => {
  const { run, namesIn } = stage({ Crate: {} })
  run(numbered(inTurn('Place', [addBox('Crate'), addBox('Barrel'), addBox('Crate')])))
  expect(namesIn(null)).toEqual(['Crate', 'Crate 2', 'Barrel', 'Crate 3'])
})
