import type { Content } from '@manyhands/protocol'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { copy, deleteProperty, duplicate, paste, readClipboard, remove, setProperty, topMost } from '../src/index.ts'
import { inSceneOrder, subtrees } from '../src/walk.ts'
import { SEEDED, scenes } from './support/arbitraries.ts'
import { expectNear, type Stage, stage } from './support/stage.ts'

const FILE = { hash: 'c'.repeat(64), name: 'Cart' }
const part = (name: string): Content => ({ kind: 'part', model: 'cart', path: [[name, 0]] })

function yard() {
  const made = stage({
    cart: { content: { kind: 'model', asset: 'file' }, position: [5, 0, 0] },
    wheel: { content: part('Wheel'), parent: 'cart', position: [1, 0, 0] },
    hub: { content: part('Hub'), parent: 'wheel', position: [0, 0, 1] },
    seat: { content: part('Seat'), parent: 'cart', position: [0, 2, 0] },
  })
  made.scene.doc.getMap('assets').set('file', FILE)
  return made
}

function copied({ scene }: Stage, ids: string | string[]) {
  const result = copy(scene, ids, 'source')
  if (!result.ok) throw new Error(result.message)
  return result.text
}

/** The file that a part is drawn from. */
function fileOf({ scene }: Stage, id = '') {
  const content = scene.value('contents', id)
  const model = content?.kind === 'part' ? scene.value('contents', content.model) : undefined
  return model?.kind === 'model' ? scene.value('assets', model.asset) : undefined
}

test('each copy comes right after its original, with all that was inside, once', () => {
  const details = { hidden: true, pinned: true, properties: { loot: ['coin'] } }
  const { scene, run, rival, namesIn } = stage({
    table: details,
    cup: { parent: 'table' },
    litter: { parent: 'table' },
    chair: {},
    lamp: {},
  })
  rival(remove('litter'))
  const [chair = '', table = ''] = run(duplicate(['chair', 'cup', 'table']))
  expect(namesIn(null)).toEqual(['table', 'table 2', 'chair', 'chair 2', 'lamp'])
  expect(scene.get(chair)?.name).toBe('chair 2')
  expect(scene.get(table)).toMatchObject(details)
  expect([namesIn(table), namesIn('table')]).toEqual([['cup'], ['cup']])
})

test.each([
  ['Crate', 'Crate 2', 'Crate 3'],
  ['Crate 9', 'Crate 10', 'Crate 11'],
  ['Wall_08', 'Wall_09', 'Wall_10'],
  ['Cube.001', 'Cube.002', 'Cube.003'],
  ['Floor 4x4', 'Floor 4x4 2', 'Floor 4x4 3'],
  ['', '', ''],
])('the copies of “%s” are “%s” and “%s”', (name, ...names) => {
  const { scene, run } = stage({ original: { name } })
  const copies = run([duplicate('original'), duplicate('original')])
  expect(copies.map((id) => scene.get(id)?.name)).toEqual(names)
})

test('a name with no room for a number is kept', () => {
  const name = 'x'.repeat(1_024)
  const { run, namesIn } = stage({ original: { name } })
  run(duplicate('original'))
  expect(namesIn(null)).toEqual([name, name])
})

test('a copied model has parts of its own, and a part copied alone draws from the original', () => {
  const at = yard()
  const [cart = ''] = at.run(duplicate('cart'))
  for (const id of subtrees(at.scene, at.scene.childrenOf(cart))) {
    expect(at.scene.get(id)?.content).toMatchObject({ model: cart })
  }
  const alone = [...at.run(duplicate('wheel')), ...at.run(paste(copied(at, 'wheel')))]
  expect(alone.map((id) => at.scene.get(id)?.content)).toEqual([part('Wheel'), part('Wheel')])
})

test('a model pasted into another scene brings its asset, once', () => {
  const [text, to] = [copied(yard(), 'cart'), stage()]
  expect(readClipboard(text)).toMatchObject({ clipboard: { scene: 'source', models: [FILE] } })
  const carts = to.run([paste(text), paste(text)])
  expect(to.namesIn(null)).toEqual(['cart', 'cart 2'])
  expect(carts.map((cart) => fileOf(to, to.scene.childrenOf(cart)[0]))).toEqual([FILE, FILE])
  expect(to.scene.count('assets')).toBe(1)
})

test('parts pasted into a scene without their model get a root to draw from', () => {
  const to = stage()
  const [root = '', ...others] = to.run(paste(copied(yard(), ['wheel', 'seat'])))
  const parts = subtrees(to.scene, to.scene.childrenOf(root))
  expect(others).toEqual([])
  expect(parts.map((id) => fileOf(to, id))).toEqual([FILE, FILE, FILE])
  expect(parts.flatMap((id) => to.originOf(id))).toEqual([6, 0, 0, 6, 0, 1, 5, 2, 0])
  to.undo()
  expect(to.scene.all()).toEqual([])
})

test('what was cut is pasted under its own name, with its details', () => {
  const properties = JSON.parse('{"__proto__":{"a":1}}')
  const at = stage({ crate: { hidden: true, pinned: true, properties } })
  const [was, text] = [at.scene.get('crate'), copied(at, 'crate')]
  const [, id = ''] = at.run([remove('crate'), paste(text)])
  expect(JSON.stringify(at.scene.get(id))).toBe(JSON.stringify({ ...was, id }))
})

test('copies stand where their originals do, whichever parent they are pasted into', () => {
  fc.assert(
    fc.property(scenes(), fc.nat(), ({ props, ids, selection }, pick) => {
      const at = stage(props)
      const tops = inSceneOrder(at.scene, topMost(at.scene, selection))
      const worldsIn = (roots: readonly string[]) =>
        subtrees(at.scene, roots).flatMap((id) => at.scene.worldMatrix(id) ?? [])
      const [worlds, text] = [worldsIn(tops), copied(at, selection)]
      expect(worldsIn(at.run(duplicate(tops)))).toEqual(worlds)
      expectNear(worldsIn(at.run(paste(text, { parent: ids[pick % (ids.length + 1)] }))), worlds)
    }),
    SEEDED,
  )
})

test.each<[string, (text: string) => string, string]>([
  ['prose', () => 'Dear all,', 'nothing that was copied'],
  ['other JSON', () => 'null', 'nothing that was copied'],
  ['text cut short', (text) => text.slice(0, -9), 'nothing that was copied'],
  ['a later version', (text) => text.replace('"version":1', '"version":2'), 'newer version'],
  ['a bad number', (text) => text.replace('[5,0,0]', '[1e99,0,0]'), 'entities.0.position.0'],
  ['a cycle', (text) => text.replace('"parent":null', '"parent":"wheel"'), 'after its parent'],
  ['a repeated id', (text) => text.replace('"id":"seat"', '"id":"hub"'), 'an id of its own'],
])('pasting %s is refused', (_, spoil, reason) => {
  const result = stage().attempt(paste(spoil(copied(yard(), 'cart'))))
  expect(result).toMatchObject({ code: 'invalid', message: expect.stringContaining(reason) })
})

test('one property is set or deleted, and the others stay', () => {
  const { scene, run, attempt } = stage({ crate: { properties: { loot: 'coin' } }, lid: { parent: 'crate' } })
  run([setProperty(['crate', 'lid'], '__proto__', { hp: 3 }), deleteProperty(['crate', 'lid'], 'absent')])
  expect(JSON.stringify(scene.get('crate')?.properties)).toBe('{"loot":"coin","__proto__":{"hp":3}}')
  run(deleteProperty('lid', '__proto__'))
  expect(scene.get('lid')).not.toHaveProperty('properties')
  for (const value of [Number.NaN, undefined as never, 'x'.repeat(300_000)]) {
    expect(attempt(setProperty('crate', 'loot', value))).toMatchObject({ code: 'invalid' })
  }
})
