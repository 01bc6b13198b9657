import { add, defineComponent, LockTable, plan, Scene } from '@manyhands/scene'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { revisedField, typeToSave, unsavedId } from '../src/features/components/types/type-draft.ts'
import { searcherOf } from '../src/features/outliner/search.ts'

function level() {
  const scene = new Scene(new Y.Doc())
  const fields = {
    health: { type: 'int', default: 100 },
    kind: { type: 'enum', options: ['orc', 'fire imp'] },
    boss: { type: 'bool' },
    guards: { type: 'entity' },
    tags: { type: 'text', list: true },
  }
  const box = (id: string, components = {}, name = id) => add({ id, name, content: { kind: 'box' }, components })
  const commands = [
    defineComponent('enemy', { fields }),
    box('gate', { trigger: {} }),
    box('sign', {}, 'a=b'),
    box('grunt', { enemy: { health: 20, guards: 'gate', tags: ['slow', 'loud'] } }),
    box('king', { enemy: { kind: 'fire imp', boss: true } }),
  ]
  scene.write(plan(scene, commands, new LockTable(scene).guard()).step.changes)
  return scene
}

test.each([
  ['enemy', ['grunt', 'king']],
  ['trigger', ['gate']],
  ['gate', ['gate']],
  ['imp', ['king']],
  ['enemy.health > 20', ['king']],
  ['health<=20', ['grunt']],
  ['health=100 king', ['king']],
  ['health=100 grunt', []],
  ['Kind="Fire imp" boss=true', ['king']],
  ['kind!=orc', ['king']],
  ['guards=gate', ['grunt']],
  ['guards=', ['king']],
  ['tags=loud', ['grunt']],
  ['door.health>0', []],
  ['a=b', ['sign']],
])('the tree finds %s', (query, found) => {
  const scene = level()
  expect(scene.childrenOf(null).filter(searcherOf(scene, query))).toEqual(found)
})

test('a new field and its options take their ids from their names, and its default follows', () => {
  const options = ['orc', 'imp'].map((name) => ({ id: unsavedId(), name }))
  const field = { id: unsavedId(), name: ' kind ', type: 'enum', options, default: options[1].id }
  expect(typeToSave({ name: 'enemy', fields: [field] }).fields).toEqual([
    { id: 'kind', name: 'kind', type: 'enum', default: 'imp', options: ['orc', 'imp'].map((id) => ({ id, name: id })) },
  ])
})

test('a field that changes its type keeps only the settings that still apply', () => {
  const field = { id: 'a', name: 'a', type: 'float', min: 1, radius: true, default: 1.5, help: 'Far' }
  expect(revisedField(field, { type: 'int' })).toEqual({ ...field, type: 'int', default: undefined })
  expect(revisedField(field, { type: 'text' })).toEqual({ id: 'a', name: 'a', type: 'text', help: 'Far' })
})
