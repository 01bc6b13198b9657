// A scene as plain facts, worked out without the merge that is being checked.
import { MAP_NAMES } from '@manyhands/protocol'

/** Nobody chooses these values for their own sake. */
const BOOKKEEPING = ['orders', 'sources', 'prefabLinks']
const CHOSEN = MAP_NAMES.filter((map) => !BOOKKEEPING.includes(map))

export const isChosen = (map) => CHOSEN.includes(map)
export const isOfPlacement = (field) => field.startsWith('placements')

/** Each leaf of a value as JSON, by its path. One that is false or empty is the same as none. */
export function fieldsIn(map, value, into = new Map()) {
  const whole = map === 'properties' && value ? JSON.parse(value) : value
  if (whole?.constructor === Object) for (const key in whole) fieldsIn(`${map}.${key}`, whole[key], into)
  else if (whole || whole === 0 || (whole === null && isOfPlacement(map))) into.set(map, JSON.stringify(whole))
  return into
}

export const differing = (a = new Map(), b = new Map()) =>
  a === b ? [] : [...new Set([...a.keys(), ...b.keys()])].filter((field) => a.get(field) !== b.get(field))

const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x]

function turned(point, quat) {
  const once = cross(quat, point)
  const twice = cross(quat, once)
  return point.map((part, at) => part + 2 * (quat[3] * once[at] + twice[at]))
}

/** Whether a member of an instance takes a field from its prefab. The field is then nobody's work. */
export function isFollowed(link, field) {
  if (!link?.part || field === 'trashed' || (link.prefab && /^(names|placements|pinned)/.test(field))) return false
  return !link.overrides?.some((key) => `${field}.`.startsWith(`${key}.`) || key.startsWith(`${field}.`))
}

/** All of a scene's entities at one moment, those in the trash too. It shares what it can with an earlier state. */
export class State {
  entities = new Map()

  constructor(scene, earlier = undefined) {
    for (const id of scene?.ids('placements') ?? []) {
      const link = scene.value('prefabLinks', id)
      const values = [...CHOSEN.map((map) => scene.value(map, id)), link]
      const known = earlier?.entities.get(id)
      if (known?.values.every((value, at) => value === values[at])) this.entities.set(id, known)
      else if (scene.value('contents', id)) {
        const fields = new Map()
        for (const [at, map] of CHOSEN.entries()) fieldsIn(map, values[at], fields)
        this.entities.set(id, {
          values,
          fields,
          link,
          ...scene.value('placements', id),
          content: scene.value('contents', id),
        })
      }
    }
  }

  fieldsOf = (id) => this.entities.get(id)?.fields
  parentOf = (id) => this.entities.get(id)?.parent
  follows = (id, field) => isFollowed(this.entities.get(id)?.link, field)
  /** Other than a root. It comes and goes with its part. */
  isMember = (id) => this.entities.get(id)?.link?.root !== undefined
  onlyFollows = (id) => this.isMember(id) && !this.entities.get(id).link.overrides
  isPart = (id) => this.entities.get(id)?.content.kind === 'part'

  /** From the entity up. Undefined if that leads nowhere, as it may while someone's edits are on their way. */
  lineOf(id) {
    const line = []
    for (let at = id; at !== null; at = this.parentOf(at)) {
      if (!this.entities.has(at) || line.includes(at)) return undefined
      line.push(at)
    }
    return line
  }

  isAlive = (id) => this.lineOf(id)?.every((each) => !this.fieldsOf(each).has('trashed')) ?? false
  living = () => [...this.entities.keys()].filter(this.isAlive)

  originOf(id) {
    return this.lineOf(id).reduce(
      (origin, each) => {
        const { position, rotation, scale } = this.entities.get(each)
        const scaled = origin.map((part, at) => part * scale[at])
        return turned(scaled, rotation).map((part, at) => part + position[at])
      },
      [0, 0, 0],
    )
  }

  hasInSamePlace(id, other) {
    const both = this.lineOf(id) && other.lineOf(id)
    return (
      both &&
      this.originOf(id).every((at, axis) => Math.abs(at - other.originOf(id)[axis]) < 1e-6 * (1e3 + Math.abs(at)))
    )
  }
}
