// Values fit their types. A change to either that would end that is refused.
import {
  BUILT_IN_TYPES,
  type Change,
  type ComponentType,
  componentKey,
  definitionOf,
  type Failure,
  fail,
  type Slot,
} from '@manyhands/protocol'
import { isSameValue } from '../step.ts'
import type { Readable } from '../tree.ts'
import type { SceneView } from '../walk.ts'
import { withChanges } from '../with-changes.ts'
import { componentsIn, holdersOfType, isLiving, storedAt, withComponents } from './holders.ts'
import { type Misfit, misfitsIn, misfitsOf, withoutMisfits } from './misfits.ts'

const holdsComponents = ({ map, after }: Change) => after !== undefined && definitionOf(map).components !== undefined
const isOfType = ({ map }: Slot) => map === 'componentTypes'

const misfitsMadeBy = (scene: Readable, { map, before, after }: Change) =>
  misfitsIn(scene, componentsIn(map, after), componentsIn(map, before))

const refusalOf = ({ why }: Misfit) => fail('invalid', `${why.replace(/^there/, 'There')}.`)

export function componentViolations(scene: SceneView, changes: readonly Change[]): [Change, Failure][] {
  const [values, types] = [changes.filter(holdsComponents), changes.filter(isOfType)]
  const wrongValues = (standingTypes: readonly Change[]) => {
    const after = withChanges(scene, standingTypes)
    return values.flatMap((change): [Change, Failure][] => {
      const [misfit] = misfitsMadeBy(after, change)
      return misfit ? [[change, refusalOf(misfit)]] : []
    })
  }
  const wrong = new Map(wrongValues(types))
  if (types.length === 0) return [...wrong]

  const after = withChanges(
    scene,
    changes.filter((change) => !wrong.has(change)),
  )
  const wrongTypes = new Map(
    types.flatMap((change): [Change, Failure][] => {
      const failure = nameViolation(scene, after, types, change) ?? lossViolation(scene, after, change)
      return failure ? [[change, failure]] : []
    }),
  )
  return wrongTypes.size === 0
    ? [...wrong]
    : [...wrongTypes, ...wrongValues(types.filter((each) => !wrongTypes.has(each)))]
}

function nameViolation(scene: SceneView, after: Readable, types: readonly Change[], { id, before }: Change) {
  const name = after.value('componentTypes', id)?.name
  if (name === undefined || name === (before as ComponentType | undefined)?.name) return undefined
  if (BUILT_IN_TYPES.has(id) || !componentKey.safeParse(id).success)
    return fail('invalid', `A component type cannot have the id “${id}”.`)
  const ids = [...scene.ids('componentTypes'), ...types.map((each) => each.id)]
  const isTaken = ids.some((other) => other !== id && after.value('componentTypes', other)?.name === name)
  return isTaken ? fail('conflict', `There is already a component type “${name}”.`) : undefined
}

/** Whoever narrows a type removes the values that they know of. Any that is left is someone else's. */
function lossViolation(scene: SceneView, after: Readable, { id }: Change) {
  const [was, is] = [scene.value('componentTypes', id), after.value('componentTypes', id)]
  const losers = holdersOfType(scene, id).filter((slot) => {
    const values = storedAt(after, slot)[id]
    const known = misfitsOf(id, was, values).map(({ field }) => field)
    return was && isLiving(after, slot) && misfitsOf(id, is, values).some(({ field }) => !known.includes(field))
  })
  if (losers.length === 0) return undefined
  return fail('conflict', `“${was?.name}” stays as it is, because ${countHolders(losers)} would lose values.`)
}

/** Such as `3 entities and the scene`. */
export function countHolders(slots: readonly Slot[]): string {
  const nouns = new Map<string, number>()
  for (const { map } of slots) {
    const { owner, noun } = definitionOf(map)
    const kind = owner === 'resource' ? noun : owner
    nouns.set(kind, (nouns.get(kind) ?? 0) + 1)
  }
  const told = [...nouns].map(([noun, count]) => {
    if (noun === 'scene') return 'the scene'
    return `${count.toLocaleString('en')} ${count === 1 ? noun : `${noun.replace(/y$/, 'ie')}s`}`
  })
  return new Intl.ListFormat('en-GB').format(told)
}

/**
 * For work that was made before its type changed: only the values that no longer fit are refused, so that a new
 * entity is not lost for one of its fields.
 */
export function sparingTheRest(scene: SceneView, changes: readonly Change[]) {
  const refused: [Change, Failure][] = []
  const after = withChanges(scene, changes.filter(isOfType))
  const fitting = changes.flatMap((change) => {
    const misfits = holdsComponents(change) ? misfitsMadeBy(after, change) : []
    if (!misfits[0]) return change
    const { map, before, after: value } = change
    refused.push([change, refusalOf(misfits[0])])
    const rest = withoutMisfits(componentsIn(map, value), misfits, componentsIn(map, before))
    const mended = withComponents(map, value, rest)
    return isSameValue(map, before, mended) ? [] : { ...change, after: mended }
  })
  return { fitting, refused }
}
