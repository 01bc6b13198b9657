// How a designer uses each of the SDK's commands. A test fails if one is left out.
import * as sdk from '@manyhands/sdk'
import { CARS, fileOf } from './models.ts'

/** The SDK's functions that make no command. */
export const NOT_COMMANDS = ['connect', 'readClipboard', 'ManyhandsError', 'LongNumber']

/** Random arguments, from what one person sees. Numbers are drawn from so many that a value tells who wrote it. */
export function choices(room, dice, clipboard) {
  const entities = room.scene.all()
  const any = (kind = undefined) =>
    dice.pick(entities.filter(({ content }) => !kind || content.kind === kind))?.id ?? 'nothing'
  const number = () => 1 + dice.below(1e6)
  return {
    room,
    dice,
    clipboard,
    any,
    instance: () => dice.pick(entities.filter(({ prefab }) => prefab))?.id ?? 'nothing',
    number,
    isCrowded: entities.length > 18,
    some: () => [any(), any(), any()].slice(dice.below(3)),
    parent: () => (dice.chance(0.3) ? null : any(dice.chance(0.5) ? 'group' : undefined)),
    position: () => [number() / 1e4, number() / 1e4, 0],
    turn(angleRad = dice.real()) {
      return [0, Math.sin(angleRad / 2), 0, Math.cos(angleRad / 2)]
    },
  }
}

function anyUpdate({ room, dice, any, number, position, turn }) {
  const id = any()
  const box = any('box')
  const restyled = (field) => sdk.update(box, { content: { ...room.scene.get(box)?.content, ...field } })
  const size = 0.5 + dice.real()
  return dice.weighted([
    [5, sdk.update(id, { position: position() })],
    [2, sdk.update(id, { rotation: turn() })],
    [2, sdk.update(box, { shape: dice.chance(0.5) ? { size: [size, 1, 1] } : { hole: dice.chance(0.5) } })],
    [1, sdk.update(id, { scale: [size, size, size] })],
    [2, [sdk.update(id, { name: `${number()}` }), sdk.update(any(), { position: position() })]],
    [2, restyled({ color: `#${number().toString(16).padStart(6, '0')}` })],
    [2, restyled({ roughness: dice.real() })],
    [1, sdk.update(id, { [dice.pick(['hidden', 'pinned'])]: dice.chance(0.5) })],
  ])
}

function onOverrides(command, { room, dice, instance }) {
  const root = instance()
  return command(root, dice.chance(0.5) ? {} : { only: room.scene.overrides(root).filter(() => dice.chance(0.5)) })
}

/** By the command's name: how often it is drawn, and its use. Those marked `grows` rest while the scene is crowded. */
export const COMMANDS = {
  add: {
    weight: 8,
    grows: true,
    make: ({ dice, parent, position }) =>
      sdk.add({ content: { kind: dice.pick(['box', 'box', 'group']) }, parent: parent(), position: position() }),
  },
  update: { weight: 16, make: anyUpdate },
  remove: { weight: 4, make: ({ any }) => sdk.remove(any()) },
  bringBack: {
    weight: 2,
    make: ({ room, dice }) => sdk.bringBack(dice.pick([...room.scene.ids('trashed')]) ?? 'nothing'),
  },
  reparent: { weight: 8, make: ({ some, parent }) => sdk.reparent(some().slice(-2), parent()) },
  transform: { weight: 3, make: ({ some, position }) => sdk.transform(some(), { translation: position() }) },
  duplicate: { weight: 2, grows: true, make: ({ any }) => sdk.duplicate(any()) },
  array: { weight: 1, grows: true, make: ({ any }) => sdk.array(any(), { counts: [2, 1, 1], step: [4, 0, 0] }) },
  paste: { weight: 2, grows: true, make: ({ clipboard, parent }) => sdk.paste(clipboard, { parent: parent() }) },
  group: { weight: 3, grows: true, make: ({ some }) => sdk.group(some()) },
  ungroup: { weight: 3, make: ({ any }) => sdk.ungroup(any('group')) },
  applyScale: { weight: 1, make: ({ any }) => sdk.applyScale(any('group')) },
  scaleToSize: { weight: 1, make: ({ any }) => sdk.scaleToSize(any('box')) },
  mirror: { weight: 1, make: ({ any, position }) => sdk.mirror(any(), { normal: [1, 0, 0], point: position() }) },
  addWalls: {
    weight: 1,
    grows: true,
    make: ({ parent, number }) =>
      sdk.addWalls({
        points: [
          [0, 0],
          [4, 0],
          [8, 1 + number() / 1e5],
        ],
        height: 3,
        thickness: 0.2,
        parent: parent(),
      }),
  },
  setOutline: {
    weight: 1,
    make: ({ any, number }) =>
      sdk.setOutline(any('prism'), [
        [0, 0],
        [1 + number() / 1e5, 0],
        [0, 1],
      ]),
  },
  align: { weight: 1, make: ({ some }) => sdk.align(some(), { axis: 'x' }) },
  distribute: { weight: 1, make: ({ some }) => sdk.distribute([...some(), ...some()], { axis: 'x' }) },
  drop: { weight: 1, make: ({ some }) => sdk.drop(some()) },
  setProperty: {
    weight: 4,
    make: ({ dice, some, number }) => sdk.setProperty(some(), dice.pick(['hp', 'loot']), number()),
  },
  deleteProperty: { weight: 1, make: ({ any }) => sdk.deleteProperty(any(), 'hp') },
  defineComponent: {
    weight: 2,
    make: ({ dice, number }) =>
      sdk.defineComponent('enemy', {
        fields: {
          health: { type: 'int', default: number() },
          ...(dice.chance(0.8) && { guards: { type: 'entity' } }),
        },
      }),
  },
  deleteComponentType: { weight: 0.5, make: () => sdk.deleteComponentType('enemy') },
  setComponent: {
    weight: 4,
    make: ({ dice, any, number }) =>
      dice.weighted([
        [2, sdk.setComponent(any(), 'enemy', { health: number() })],
        [1, sdk.setComponent(any(), 'enemy', { guards: any() })],
        [1, sdk.setComponent(any('box'), 'trigger', {})],
      ]),
  },
  removeComponent: {
    weight: 1,
    make: ({ dice, some }) => sdk.removeComponent(some(), dice.pick(['enemy', 'trigger'])),
  },
  placeModel: {
    weight: 2,
    grows: true,
    make: ({ room, any, parent, position }) =>
      sdk.placeModel(fileOf(room.scene, any('model')) ?? CARS[0], { parent: parent(), position: position() }),
  },
  replaceModel: {
    weight: 3,
    make: ({ room, dice, any }) => sdk.replaceModel(fileOf(room.scene, any('model')) ?? CARS[0], dice.pick(CARS)),
  },
  makePrefab: { weight: 3, make: ({ some }) => sdk.makePrefab(some().slice(-2)) },
  placePrefab: {
    weight: 4,
    grows: true,
    make: ({ room, dice, parent, position }) =>
      sdk.placePrefab(dice.pick(room.scene.prefabs())?.id ?? 'nothing', { parent: parent(), position: position() }),
  },
  applyToPrefab: { weight: 6, make: (given) => onOverrides(sdk.applyToPrefab, given) },
  revertToPrefab: { weight: 2, make: (given) => onOverrides(sdk.revertToPrefab, given) },
  unpack: { weight: 1, make: ({ instance }) => sdk.unpack(instance()) },
  swap: {
    weight: 2,
    make: ({ room, dice, any, instance }) =>
      sdk.swap(
        dice.chance(0.8) ? any('model') : instance(),
        dice.pick([
          ...CARS,
          ...room.scene
            .prefabs()
            .slice(0, 1)
            .map(({ id }) => id),
        ]),
      ),
  },
}
