import { composeMatrix, IDENTITY, multiplyMatrices } from '@manyhands/gizmo-core/math'
import { lineage } from '@manyhands/scene'
import { add, remove, reparent, update } from '@manyhands/sdk'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Batch } from '../../apps/client/src/render/batching/batch.ts'
import { instanceTable } from '../../apps/client/src/render/batching/instance-table.ts'
import { OverridePass } from '../../apps/client/src/render/batching/override-pass.ts'
import { GreyboxMaterial } from '../../apps/client/src/render/world/greybox-material.ts'
import { Renderables } from '../../apps/client/src/render/world/renderables.ts'
import { FULL_SIGHT } from '../../apps/client/src/render/world/sight.ts'
import { World } from '../../apps/client/src/render/world/world.ts'
import { openStudio } from '../support/studio.ts'

const isMirror = ([a, b, c, , d, e, f, , g, h, i]) =>
  a * (e * i - f * h) - d * (b * i - c * h) + g * (b * f - c * e) < 0
/** Whole numbers, so that no rounding comes into it. */
const describePlace = (matrix, isMirrored) => `${[0, 5, 10, 12, 13, 14].map((at) => matrix[at] + 0)} ${isMirrored}`

/** What the GPU would be given. */
function drawn(world) {
  const { data } = instanceTable.textureFor({ properties: { has: () => false } }).image
  return world.batches.scene.children
    .filter((child) => child instanceof Batch)
    .flatMap(({ draws, isMirrored }) =>
      draws.flatMap(({ slots }) => slots.map((slot) => describePlace(data.subarray(16 * slot), isMirrored))),
    )
}

/** The same, worked out from nothing. */
function expected(room, { hidden, hiddenParents }) {
  const lines = room.scene.all().map(({ id }) => lineage(room.scene, id))
  const shown = lines.filter(
    (line) => !hiddenParents.has(line[0]) && !line.some((id) => room.scene.get(id).hidden || hidden.has(id)),
  )
  const matrices = shown.map((line) =>
    line.map((id) => composeMatrix(room.shown(id))).reduceRight(multiplyMatrices, IDENTITY),
  )
  return { ids: shown.map(([id]) => id), places: matrices.map((matrix) => describePlace(matrix, isMirror(matrix))) }
}

test('whatever happens between two reads of it, the world draws and finds what the scene says', async () => {
  const room = await (await openStudio()).join('Editor')
  room.disconnect()
  const world = new World(room, new Renderables(room.scene, undefined))
  const outlines = new OverridePass(new GreyboxMaterial())
  let grab = null

  const ACTS = {
    add: (id, x) => room.run(add({ content: { kind: 'box' }, parent: x % 2 ? id : null, position: [x, 0, 0] })),
    move: (id, x) => room.run(update(id, { position: [0, x, 1] })),
    mirror: (id, x) => room.run(update(id, { scale: [x % 2 ? -1 : 1, 1, 1] })),
    reshape: (id, x) => room.run(update(id, { content: { kind: x % 2 ? 'plane' : 'cone' } })),
    hide: (id) => room.run(update(id, { hidden: !room.scene.get(id)?.hidden })),
    hideForMe: (id, x) => world.see({ ...FULL_SIGHT, [x % 2 ? 'hidden' : 'hiddenParents']: new Set([id]) }),
    reparent: (id, x) => room.run(reparent(id, room.scene.all()[x]?.id ?? null)),
    remove: (id) => room.run(remove(id)),
    undo: () => room.undo(),
    drag(id, x) {
      grab ??= room.grab([id])
      grab.move({ translation: [0, 0, x] })
    },
    letGo(_, x) {
      grab?.[x % 2 ? 'commit' : 'cancel']()
      grab = null
    },
    outline: () => outlines.show(room.scene.all().map(({ id }) => world.renderableOf(id))),
  }
  const act = fc.tuple(fc.constantFrom('add', 'hide', ...Object.keys(ACTS)), fc.nat(5), fc.nat(9))

  for (const acts of fc.sample(fc.array(act, { maxLength: 4 }), { seed: 1, numRuns: 1_500 })) {
    for (const [name, pick, x] of acts) ACTS[name](room.scene.all()[pick]?.id ?? 'none', x)
    const { ids, places } = expected(room, world.sight)
    expect(
      Array.from(
        world.search(() => true),
        ([id]) => id,
      ).sort(),
    ).toEqual(ids.sort())
    expect(drawn(world).sort()).toEqual(places.sort())
  }
})

test('all outside the focus is dimmed, what comes later too, until the focus ends', async () => {
  const room = await (await openStudio()).join('Editor')
  const world = new World(room, new Renderables(room.scene, undefined))
  const box = (id, parent = null) => room.run(add({ id, parent, content: { kind: 'box' } }))
  const dimmed = () =>
    room.scene.all().flatMap(({ id }) => (world.renderableOf(id).instances[0].brightness < 1 ? id : []))
  box('house')
  box('table', 'house')
  box('cup', 'table')

  world.see({ ...FULL_SIGHT, focus: new Set(['table']) })
  expect(dimmed()).toEqual(['house'])
  box('plate', 'table')
  box('tree')
  expect(dimmed()).toEqual(['house', 'tree'])
  world.see(FULL_SIGHT)
  expect(dimmed()).toEqual([])
})
