import { add, defineComponent, makePrefab, placeModel, setComponent } from '@manyhands/sdk'
import { crateGlb } from '../../support/glb.ts'

export const box = (name, more = {}) => add({ name, content: { kind: 'box' }, ...more })

/** A room with one of everything that a game is to get, or is not to. Gives ids by name. */
export async function buildLevel({ run, upload, room }) {
  const one = (command) => run(command)[0]
  run([
    defineComponent('opener', {
      color: '#ff0000',
      fields: { door: { type: 'entity' }, also: { type: 'entity', list: true } },
    }),
    defineComponent('enemy', {
      fields: { health: { type: 'int', default: 100 }, kind: { type: 'enum', options: ['orc', 'imp'] } },
    }),
    defineComponent('music', { fields: { track: { type: 'text' } } }),
    setComponent({ scene: true }, 'music', { track: 'drums' }),
  ])
  const floor = one(box('Floor', { position: [0, -0.5, 0], shape: { size: [8, 1, 16] } }))
  const wall = one(box('Wall', { position: [0, 1.5, -2], shape: { size: [8, 3, 0.2] } }))
  const doorway = one(box('Doorway', { parent: wall, position: [0, -0.5, 0], shape: { size: [1, 2, 1], hole: true } }))
  const door = one(box('Door', { position: [0, 1, -2], shape: { size: [1, 2, 0.1] } }))
  const plate = one(
    box('Plate', { position: [0, 1, 1], shape: { size: [2, 2, 3] }, components: { trigger: {}, opener: { door } } }),
  )
  const note = one(box('Note', { components: { editorOnly: {} } }))
  run(box('Inside the note', { parent: note }))
  run(add({ name: 'Lamp', content: { kind: 'light', type: 'point' }, position: [0, 2, 0] }))

  const settings = [{ nodes: [0], extras: { ExporterSettings: { path: 'C:/export' } } }]
  const model = await upload({ 'Barrel.glb': crateGlb({ scenes: settings }) })
  const pose = { position: [3, 0, 4], rotation: [0, Math.SQRT1_2, 0, Math.SQRT1_2], scale: [1, 2, 1] }
  const barrel = one(placeModel(model, { name: 'Orc', ...pose }))
  run(setComponent(barrel, 'enemy', { kind: 'imp' }))
  const shrine = one(add({ name: 'Shrine', content: { kind: 'group' }, position: [-3, 0, 4] }))
  run([add({ name: 'Altar', parent: shrine, content: { kind: 'cylinder' } }), makePrefab(shrine)])
  await room.saved()
  return { floor, wall, doorway, door, plate, note, barrel, shrine, model }
}
