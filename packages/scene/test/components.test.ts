import { expect, test } from 'vitest'
import {
  add,
  bringBack,
  collisionOf,
  copy,
  defineComponent,
  deleteComponentType,
  duplicate,
  judgeStep,
  overwrite,
  paste,
  placeImport,
  plainScene,
  remove,
  removeComponent,
  setComponent,
  triggerOf,
  update,
} from '../src/index.ts'
import { NO_LOCKS } from '../src/lock-table.ts'
import { changesToPurge } from '../src/review/index.ts'
import { GROUP, stage } from './support/stage.ts'

const FIELDS = {
  health: { type: 'int', min: 1, default: 100 },
  kind: { type: 'enum', options: ['orc', 'imp'], default: 'orc' },
  guards: { type: 'entity' },
}
const enemy = (fields = {}, options = {}) => defineComponent('enemy', { fields: { ...FIELDS, ...fields } }, options)

function dungeon() {
  const made = stage({ room: { content: GROUP }, orc: { parent: 'room' }, door: { parent: 'room' }, chest: {} })
  made.rival([enemy(), setComponent('orc', 'enemy', { health: 50, guards: 'door' })])
  return {
    ...made,
    enemyOf: (id = 'orc') => made.scene.get(id)?.components?.enemy,
    /** Plans a step now. The function that it gives has the room judge it, after whatever has happened since. */
    offline(commands) {
      const { step } = made.plan(commands)
      return () => {
        const verdict = judgeStep(made.scene, step, NO_LOCKS)
        made.scene.write(verdict.changes)
        return verdict
      }
    },
  }
}

test('defaults are filled in on reading, and are neither stored nor copied', () => {
  const { scene, run, enemyOf } = dungeon()
  expect(enemyOf()).toEqual({ health: 50, kind: 'orc', guards: 'door' })
  const [twin] = run(duplicate('orc'))
  const [pasted] = run(paste(copy(scene, 'orc', 'stage').text))
  run(enemy({ kind: { ...FIELDS.kind, default: 'imp' } }))
  expect(['orc', twin, pasted].map((id) => enemyOf(id).kind)).toEqual(['imp', 'imp', 'imp'])
  run(setComponent('orc', 'enemy', { health: undefined, guards: null }))
  expect(enemyOf()).toEqual({ health: 100, kind: 'imp', guards: null })
})

test.each([
  [{ type: 'bool' }, false, true, 1, 'true or false'],
  [{ type: 'int', min: 2, max: 5 }, 2, 5, 2.5, 'a whole number'],
  [{ type: 'float', max: -1 }, -1, -2.5, 0, 'at most -1'],
  [{ type: 'float', radius: true }, 0, 2, -1, 'at least 0'],
  [{ type: 'float' }, 0, 2, Number.NaN, 'a number'],
  [{ type: 'text', maxLength: 3 }, '', 'abc', 'abcd', 'at most 3 characters'],
  [{ type: 'enum', options: ['Fire imp', '鬼'] }, 'Fire imp', '鬼', 'ogre', 'one of “Fire imp”, “鬼”'],
  [{ type: 'color' }, '#ffffff', '#f80', 'red', 'a colour'],
  [{ type: 'vector', min: 0 }, [0, 0, 0], [1, 2, 3], [1, 2], 'three numbers'],
  [{ type: 'entity' }, null, 'door', 'nowhere', 'no entity in the scene has that id'],
  [{ type: 'entity', list: true }, [], ['door', 'orc'], 'door', 'a list'],
  [{ type: 'int', list: true, default: [7] }, [7], [1, 2, 3], [1, 'x'], 'item 2 must be a whole number'],
  [
    { type: 'vector', list: true, maxItems: 1 },
    [],
    [[1, 2, 3]],
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
    'at most 1 items',
  ],
])(
  'a field %j has its default, takes a value, and says why it refuses another',
  (field, fallback, right, wrong, why) => {
    const { scene, run, attempt } = dungeon()
    run([defineComponent('loot', { fields: { 'it is': field } }), setComponent('chest', 'loot')])
    expect(scene.get('chest').components).toEqual({ loot: { 'it is': fallback } })
    run(setComponent('chest', 'loot', { 'it is': right }))
    expect(attempt(setComponent('chest', 'loot', { 'it is': wrong }))).toMatchObject({
      code: 'invalid',
      message: expect.stringContaining(why),
    })
    expect(scene.get('chest').components).toEqual({ loot: { 'it is': right } })
    expect(scene.componentTypes().loot).toEqual({ fields: { 'it is': field } })
  },
)

test.each([
  [setComponent('orc', 'enmy'), 'no component type “enmy”. There are “enemy”, “trigger”'],
  [setComponent('orc', 'enemy', { helth: 1 }), 'no field “helth”. It has “health”'],
  [setComponent('orc', 'constructor'), 'no component type'],
  [
    overwrite('Raw', [{ map: 'components', id: 'orc', after: { enemy: { health: 0 } } }]),
    'enemy.health must be at least 1',
  ],
  [defineComponent('trigger'), 'built in'],
  [defineComponent('__proto__'), 'keeps for itself'],
  [defineComponent('x', { fields: { a: { type: 'integer' } } }), 'fields.a.type'],
  [defineComponent('x', { fields: { a: { type: 'int', mn: 1 } } }), 'mn'],
  [defineComponent('x', { fields: { a: { type: 'int', min: 'one' } } }), 'fields.a.min'],
  [defineComponent('x', { fields: { a: { type: 'int', min: 1, default: 0 } } }), 'its default must be at least 1'],
  [
    defineComponent('x', { fields: { a: { type: 'enum', options: ['a'], default: 'b' } } }),
    'its default must be one of',
  ],
  [defineComponent('x', { fields: { a: { type: 'enum', options: ['a', 'a'] } } }), '“a” twice'],
  [defineComponent('x', { model: 'Orc' }), 'no model “Orc”'],
])('a slip is refused with its cause: %#', (command, why) => {
  expect(dungeon().attempt(command)).toMatchObject({ code: 'invalid', message: expect.stringContaining(why) })
})

test('renaming a type, a field and an option is one write, which carries the values and can be made again', () => {
  const { scene, run, plan } = dungeon()
  run(setComponent('orc', 'enemy', { kind: 'imp' }))
  const { text } = copy(scene, 'orc', 'stage')
  const renamed = defineComponent('foe', {
    was: 'enemy',
    fields: {
      hp: { ...FIELDS.health, was: 'health' },
      health: { type: 'text' },
      kind: { type: 'enum', options: ['orc', { name: 'goblin', was: 'imp' }] },
      guards: FIELDS.guards,
    },
  })
  expect(plan(renamed).step.changes).toHaveLength(1)
  run(renamed)
  const components = { foe: { hp: 50, health: '', kind: 'goblin', guards: 'door' } }
  expect(scene.get('orc').components).toEqual(components)
  expect(plan(renamed).step.changes).toEqual([])
  expect(scene.get(run(paste(text))[0]).components).toEqual(components)
})

test('narrowing or deleting a type first says how many it touches, and can be undone', () => {
  const { scene, run, attempt, undo, enemyOf } = dungeon()
  run([setComponent('chest', 'enemy', { health: 70 }), setComponent('door', 'enemy', { health: 90 })])
  const stronger = { health: { type: 'int', min: 80, default: 100 } }
  expect(attempt(enemy(stronger)).message).toMatch(/^2 entities would lose values of “enemy.health”/)
  expect(run(enemy(stronger, { discard: true })).sort()).toEqual(['chest', 'orc'])
  expect([enemyOf().health, enemyOf('door').health]).toEqual([100, 90])
  undo()
  expect(attempt(deleteComponentType('enemy')).message).toMatch(/^3 entities would lose “enemy”/)
  run(deleteComponentType('enemy', { discard: true }))
  expect([scene.componentTypes(), scene.get('orc').components]).toEqual([{}, undefined])
  undo()
  expect(enemyOf()).toEqual({ health: 50, kind: 'orc', guards: 'door' })
})

test('deleting a type counts what it takes from the trash', () => {
  const { run, attempt, undo, enemyOf } = dungeon()
  run(remove('room'))
  expect(attempt(deleteComponentType('enemy')).message).toMatch(/^1 entity would lose “enemy”, counting 1 in the trash/)
  expect(run(deleteComponentType('enemy', { discard: true }))).toEqual(['orc'])
  undo()
  run(bringBack('room'))
  expect(enemyOf().health).toBe(50)
})

test('a wider type keeps its values', () => {
  const { run, enemyOf } = dungeon()
  run(setComponent('orc', 'enemy', { kind: 'imp' }))
  run(enemy({ health: { type: 'float' }, kind: { type: 'text' }, guards: { type: 'entity', list: true } }))
  expect(enemyOf()).toEqual({ health: 50, kind: 'imp', guards: ['door'] })
})

test('narrowing takes nothing from the trash', () => {
  const { run, enemyOf } = dungeon()
  run([remove('orc'), enemy({ health: { type: 'int', min: 80 } })])
  run(bringBack('orc'))
  expect(enemyOf().health).toBe(80)
  run(enemy())
  expect(enemyOf().health).toBe(50)
})

test('different fields merge, of values and of a type', () => {
  const { scene, rival, offline, enemyOf } = dungeon()
  const sends = [offline(setComponent('orc', 'enemy', { kind: 'imp' })), offline(enemy({ speed: { type: 'float' } }))]
  rival([
    setComponent('orc', 'enemy', { health: 7 }),
    setComponent('orc', 'trigger'),
    enemy({ loud: { type: 'bool' } }),
  ])
  expect(sends.flatMap((send) => send().conflicts)).toEqual([])
  expect(enemyOf()).toEqual({ health: 7, kind: 'imp', guards: 'door', speed: 0, loud: false })
  expect(scene.get('orc').components.trigger).toEqual({})
})

test('removing a component conflicts with setting a value in it, whichever comes first', () => {
  const [setting, removing] = [setComponent('orc', 'enemy', { kind: 'imp' }), removeComponent('orc', 'enemy')]
  for (const [first, second, left] of [
    [setting, removing, { health: 50, kind: 'imp', guards: 'door' }],
    [removing, setting, undefined],
  ]) {
    const { rival, offline, enemyOf } = dungeon()
    const send = offline(second)
    rival(first)
    expect(send().conflicts).toHaveLength(1)
    expect(enemyOf()).toEqual(left)
  }
})

test('a narrowing, or an undo, does not take a value that its author never saw', () => {
  const { run, rival, undo, offline, enemyOf } = dungeon()
  const send = offline(enemy({ health: { type: 'int', min: 80 } }, { discard: true }))
  rival(setComponent('chest', 'enemy', { health: 5 }))
  expect(send()).toMatchObject({
    isRefusedWhole: true,
    conflicts: [{ reason: { message: expect.stringContaining('1 entity') } }],
  })

  run(enemy({ speed: { type: 'float' } }))
  rival(setComponent('chest', 'enemy', { speed: 3 }))
  expect(undo()).toMatchObject({ code: 'conflict' })
  expect([enemyOf().health, enemyOf('chest')]).toMatchObject([50, { health: 5, speed: 3 }])
})

test('an entity made before its type was narrowed arrives, less the one value, and its author is told', () => {
  const { rival, offline, enemyOf } = dungeon()
  const send = offline(add({ id: 'imp', content: GROUP, components: { enemy: { health: 5, kind: 'imp' } } }))
  rival(enemy({ health: { type: 'int', min: 10 } }))
  expect(send()).toMatchObject({
    isRefusedWhole: false,
    conflicts: [{ reason: { message: 'enemy.health must be at least 10.' } }],
  })
  expect(enemyOf('imp')).toMatchObject({ health: 10, kind: 'imp' })
})

test('a copy refers to what was copied with it, and otherwise to the original', () => {
  const { scene, run, enemyOf } = dungeon()
  for (const copying of [duplicate, (id) => paste(copy(scene, id, 'stage').text)]) {
    const inside = scene.childrenOf(run(copying('room'))[0])
    expect(enemyOf(inside[0]).guards).toBe(inside.at(-1))
    expect(enemyOf(run(copying('orc'))[0]).guards).toBe('door')
  }
})

test('types travel with a paste and a scene, and meet those of the same name by name', () => {
  const from = dungeon()
  from.run([setComponent('orc', 'enemy', { kind: 'imp' }), setComponent({ scene: true }, 'enemy', { guards: 'chest' })])
  const arrivals = [
    paste(copy(from.scene, 'room', 'other').text),
    placeImport({ models: [], scene: plainScene(from.scene, '') }),
  ]
  for (const arrival of arrivals) {
    const [bare, own] = [stage(), stage()]
    own.run(defineComponent('foe', { fields: { life: { type: 'int' }, kind: { type: 'enum', options: ['bat'] } } }))
    own.run(
      defineComponent('enemy', {
        was: 'foe',
        fields: { health: { type: 'int', was: 'life' }, kind: { type: 'enum', options: ['bat'] } },
      }),
    )
    for (const { scene, run } of [bare, own]) {
      const [orc, door] = scene.childrenOf(run(arrival)[0])
      expect(scene.get(orc).components).toEqual({ enemy: { health: 50, kind: 'imp', guards: door } })
      expect(Object.keys(scene.componentTypes())).toEqual(['enemy'])
    }
    expect(bare.scene.componentTypes()).toEqual(from.scene.componentTypes())
    expect(bare.scene.components().enemy?.guards).toBe(arrival.label === 'Import' ? 'chest' : undefined)
  }
})

test('the scene has components, and a model has defaults that a placement can override or drop', () => {
  const { scene, run, rival, undo, enemyOf } = dungeon()
  run(setComponent({ scene: true }, 'enemy', { health: 3 }))
  expect(scene.components().enemy.health).toBe(3)
  undo()
  expect(scene.components()).toEqual({})

  const model = { hash: 'a'.repeat(64), name: 'Imp' }
  rival(overwrite('', [{ map: 'assets', id: 'imp', after: model }]))
  run(['a', 'b', 'c'].map((id) => add({ id, content: { kind: 'model', asset: 'imp' } })))
  run(setComponent({ model }, 'enemy', { kind: 'imp', health: 9 }))
  run([update('b', { components: { enemy: { health: 2 } } }), removeComponent('c', 'enemy')])
  expect(['a', 'b', 'c'].map((id) => enemyOf(id))).toMatchObject([
    { kind: 'imp', health: 9 },
    { kind: 'imp', health: 2 },
    undefined,
  ])

  const other = stage()
  const [pasted] = other.run(paste(copy(scene, 'a', 'elsewhere').text))
  expect(other.scene.get(pasted).components.enemy).toEqual(enemyOf('a'))
})

test('emptying the trash takes what is referred to, and leaves the types', () => {
  const { scene, run } = dungeon()
  run(remove('door'))
  scene.write(changesToPurge(scene, ['door']))
  expect(scene.value('contents', 'door')).toBeUndefined()
  run(remove('orc'))
  scene.write(changesToPurge(scene, ['orc']))
  expect(scene.componentTypes()).toHaveProperty('enemy')
})

test('shapes collide unless told otherwise, and triggers and what is editor only never do', () => {
  const { scene } = stage({
    wall: {},
    rocks: { content: GROUP, components: { collider: { shape: 'convex' } } },
    rock: { parent: 'rocks' },
    moss: { parent: 'rocks', components: { collider: { shape: 'none' } } },
    plate: { components: { trigger: {} } },
    lamp: { parent: 'plate' },
    zone: { content: GROUP, components: { trigger: {} } },
    half: { parent: 'zone' },
    notes: { content: GROUP, components: { editorOnly: {} } },
    dummy: { parent: 'notes', components: { collider: {} } },
  })
  const colliding = scene.all().flatMap(({ id }) => (collisionOf(scene, id) ? [[id, collisionOf(scene, id)]] : []))
  expect(Object.fromEntries(colliding)).toEqual({ wall: 'mesh', rock: 'convex', lamp: 'mesh' })
  expect(['plate', 'lamp', 'half'].map((id) => triggerOf(scene, id))).toEqual(['plate', undefined, 'zone'])
})
