import type { Content, EntityId, Result } from '@manyhands/protocol'
import { expect } from 'vitest'
import * as Y from 'yjs'
import {
  add,
  allChangesOf,
  type Command,
  History,
  type Lock,
  LockTable,
  type NewEntity,
  plan,
  Scene,
  type Step,
} from '../../src/index.ts'

export const RIVAL = { name: 'Rival', color: '#ff8800' }
export const GROUP: Content = { kind: 'group' }

type Prop = Partial<NewEntity>

/** A scene with me in it, and a rival. Each prop is a box unless it says otherwise, and its id is its name. */
export function stage(props: Record<EntityId, Prop> = {}) {
  const scene = new Scene(new Y.Doc(), 'stage')
  const locks = new LockTable<Lock>(scene)
  const planMine = (commands: Command | Command[]) => plan(scene, [commands].flat(), locks.guard())
  /** As a client shows its own step, until the server has written it. */
  function write(step: Step) {
    const changes = allChangesOf(step)
    scene.lay(changes)
    scene.doc.transact(() => {
      for (const { map, id, after } of changes)
        after === undefined ? scene.doc.getMap(map).delete(id) : scene.doc.getMap(map).set(id, after)
    })
    scene.lift(changes)
  }
  const history = new History(scene, { plan: planMine, write, author: () => RIVAL.name })

  function attempt(commands: Command | Command[]): Result {
    const planned = planMine(commands)
    if (!planned.ok) return planned
    if (planned.step.changes.length > 0) history.record(planned.step)
    write(planned.step)
    return planned.result
  }

  /** Outside my history, and heedless of locks. */
  function rival(commands: Command | Command[]) {
    const planned = plan(
      scene,
      [commands].flat(),
      locks.guard(() => false),
    )
    if (!planned.ok) throw new Error(planned.message)
    scene.write(allChangesOf(planned.step))
    return planned.result.ids
  }

  rival(Object.entries(props).map(([id, prop]) => addBox(id, { id, ...prop })))
  return {
    scene,
    locks,
    history,
    attempt,
    rival,
    plan: planMine,
    /** Throws at a refusal. */
    run(commands: Command | Command[]) {
      const result = attempt(commands)
      if (!result.ok) throw new Error(result.message)
      return result.ids
    },
    undo: () => history.travel('undo'),
    redo: () => history.travel('redo'),
    /** As the rival. Gives the function that lets go. */
    hold(...ids: EntityId[]) {
      const lock = { ids, holder: RIVAL }
      locks.add(lock)
      return () => locks.delete(lock)
    },
    namesIn: (parent: EntityId | null) => scene.childrenOf(parent).map((id) => scene.value('names', id) ?? ''),
    originOf: (id: EntityId) => scene.worldMatrix(id)?.slice(12, 15),
  }
}

export type Stage = ReturnType<typeof stage>

export const addBox = (name: string, prop: Prop = {}) => add({ name, content: { kind: 'box' }, ...prop })

export function expectNear(actual: readonly number[] | undefined, expected: readonly number[] | undefined) {
  expect(expected).toBeDefined()
  expect(actual).toEqual(expected?.map((value) => expect.closeTo(value, 6)))
}
