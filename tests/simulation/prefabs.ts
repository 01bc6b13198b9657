// Rule 5 for prefabs, worked out from the bare values: each instance is as its prefab is, but for what it overrides.
import { ENTITY_MAPS } from '@manyhands/protocol'
import { differing, fieldsIn, isChosen, isFollowed } from './state.ts'

const FOLLOWED = ENTITY_MAPS.filter((map) => isChosen(map) && map !== 'trashed')

/** Entities and parts alike, since a part of one prefab may be a member of another's instance. */
function nodesOf(scene) {
  const nodes = new Map([...scene.ids('prefabParts')].map((id) => [id, scene.value('prefabParts', id).values]))
  for (const id of scene.ids('placements'))
    nodes.set(id, Object.fromEntries(ENTITY_MAPS.map((map) => [map, scene.value(map, id)])))
  return nodes
}

export function* faultsOfInstances(scene) {
  const nodes = nodesOf(scene)
  const lineOf = (id) => (id === null ? [] : [id, ...lineOf(nodes.get(id)?.placements.parent ?? null)])
  const isAlive = (id) =>
    nodes.has(id) && lineOf(id).every((each) => nodes.get(each)?.contents && !nodes.get(each).trashed)
  const linkOf = (id) => nodes.get(id)?.prefabLinks ?? {}
  const living = [...nodes.keys()].filter(isAlive)

  for (const id of living) {
    const { root, prefab, part } = linkOf(id)
    if (root && !(lineOf(id).includes(root) && linkOf(root).prefab)) yield `${id} is outside its instance`
    if (part && !isAlive(part)) yield `${id} follows a part that is gone`
    if (prefab && scene.value('prefabs', prefab)?.root !== part) yield `${id} has no prefab`
    if (prefab) yield* faultsOf(id)
  }

  for (const id of scene.ids('prefabParts')) {
    const { trashed, contents } = nodes.get(id)
    if (!isAlive(id) && !trashed && !linkOf(id).root && !contents.model) yield `${id} has gone with another part`
  }

  function* faultsOf(root) {
    const { part: top, removed = [] } = linkOf(root)
    const members = living.filter((id) => id === root || linkOf(id).root === root)
    const memberOf = (part) => members.find((id) => linkOf(id).part === part)
    const isLeftOut = (part) => {
      const { model } = nodes.get(part).contents
      const hasOwnModel = model && linkOf(memberOf(model)).overrides?.some((key) => key.startsWith('contents'))
      const parent = nodes.get(part).placements.parent
      return removed.includes(part) || hasOwnModel || (model && !memberOf(model)) || (parent && !memberOf(parent))
    }

    for (const part of living.filter((id) => lineOf(id).includes(top))) {
      const count = members.filter((id) => linkOf(id).part === part).length
      if (count > 1 || (count === 0 && !isLeftOut(part))) yield `${root} has ${count} of the part ${part}`
      if (count > 0 && removed.includes(part)) yield `${root} has the part ${part}, which was removed from it`
    }
    for (const id of members) {
      const [own, ofPart] = [id, linkOf(id).part].map((each) => {
        const fields = new Map()
        for (const map of FOLLOWED) fieldsIn(map, nodes.get(each)?.[map], fields)
        return fields
      })
      const namesSame = (field) => {
        const [mine, theirs] = [own, ofPart].map((fields) => JSON.parse(fields.get(field) ?? 'null'))
        const isReference = /^(placements.parent|contents.model|.*entity)$/.test(field)
        return isReference && theirs && (linkOf(mine).part === theirs || (!memberOf(theirs) && !isAlive(mine)))
      }
      // An overridden field of one kind of content, such as a box's colour, makes no value with another kind.
      const cannotMix = (field) =>
        field.startsWith('contents') &&
        own.get('contents.kind') !== ofPart.get('contents.kind') &&
        linkOf(id).overrides?.some((key) => key.startsWith('contents'))
      const stale = differing(own, ofPart).find(
        (field) => isFollowed(linkOf(id), field) && !namesSame(field) && !cannotMix(field),
      )
      if (stale) yield `${id} has another ${stale} than its part, and does not override that`
    }
  }
}
