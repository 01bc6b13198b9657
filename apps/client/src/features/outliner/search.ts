import type { Components, ComponentType, ComponentValue, EntityId } from '@manyhands/protocol'
import { componentTypeOf, entitySlot, type SceneView, typesAt, valueAt } from '@manyhands/scene'
import { matcherOf } from '../../ui/text-search.ts'

const CONDITION = /((?:"[^"]*"|[^\s"=<>!])+)\s*(!=|<=|>=|=|<|>)\s*("[^"]*"?|\S*)/g

type Values = Components[string]

/**
 * Finds entities by words of their name, their kind, or their components' names and texts, and by conditions such as
 * `enemy.health>50` or `kind=orc`.
 */
export function searcherOf(scene: SceneView, query: string): (id: EntityId) => boolean {
  const conditions = [...query.matchAll(CONDITION)].map(([, field = '', operator = '', wanted = '']) =>
    conditionOf(bare(field), operator, bare(wanted)),
  )
  const [hasAllWords, hasOtherWords] = [matcherOf(query), matcherOf(query.replace(CONDITION, ' '))]
  return (id) => {
    const components = readable(scene, id)
    const words = components.flatMap(([name, values]) => [name, ...Object.values(values).flat().filter(isText)])
    const text = [scene.value('names', id), scene.value('contents', id)?.kind, ...words].join(' ')
    // A name may look like a condition.
    return hasAllWords(text) || (conditions.every((holds) => components.some(holds)) && hasOtherWords(text))
  }
}

const bare = (text: string) => text.replaceAll('"', '').toLowerCase()
const isText = (value: ComponentValue) => typeof value === 'string'

/** A reference reads as the name of its entity, in an array of its own so that no word of a search finds it. */
function readable(scene: SceneView, id: EntityId): [type: string, values: Values][] {
  if (!scene.value('components', id) && scene.value('contents', id)?.kind !== 'model') return []
  const slot = entitySlot(id)
  return typesAt(scene, slot).map((type) => {
    const { name, fields } = componentTypeOf(scene, type) as ComponentType
    const values = fields.map((field) => {
      const value = valueAt(scene, slot, type, field)
      const names = () => [value ?? []].flat().map((target) => scene.value('names', String(target)) ?? '')
      return [field.name, field.type === 'entity' ? [names()] : value]
    })
    return [name, Object.fromEntries(values)]
  })
}

/** A list, or a vector, meets it if any of its items does. */
function conditionOf(field: string, operator: string, wanted: string) {
  const number = wanted === '' ? Number.NaN : Number(wanted)
  function holds(value: ComponentValue) {
    const items = [value as unknown].flat(3)
    const isEqual =
      items.some((item) => item === number || String(item).toLowerCase() === wanted) || (!wanted && items.length === 0)
    if (operator.endsWith('=') && operator !== '!=' && isEqual) return true
    if (operator === '!=') return !isEqual
    const side = { '<': -1, '>': 1 }[operator.charAt(0)]
    return items.some((item) => typeof item === 'number' && Math.sign(item - number) === side)
  }
  return ([type, values]: [string, Values]) =>
    Object.entries(values).some(
      ([name, value]) => [name, `${type}.${name}`].some((each) => each.toLowerCase() === field) && holds(value),
    )
}
