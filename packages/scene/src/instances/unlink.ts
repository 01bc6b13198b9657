// How members leave their instance. One that is of a prefab inside it stays that, if its root leaves with it.
import type { EntityId, MapName } from '@manyhands/protocol'
import { splitFieldKey } from '@manyhands/protocol'
import type { Draft } from '../draft.ts'
import { editLink, isInside, type Link, linkOf, ROOT_MAPS } from '../prefabs/links.ts'
import { lineage, parentOf } from '../tree.ts'

/** The draft has parts as entities. */
export function unlink(draft: Draft, ids: readonly EntityId[]) {
  let leaving = new Map(ids.flatMap((id) => (linkOf(draft, id) ? [[id, linkOf(draft, id) as Link] as const] : [])))
  const gone = new Set(leaving.keys())
  const staying = [...gone].flatMap((id) => [...draft.allChildrenOf(id)]).filter((id) => !gone.has(id))
  for (const id of staying) {
    const root = linkOf(draft, id)?.root
    const left = leaving.get(parentOf(draft, id) ?? '')
    if (root !== undefined && root === left?.root) editLink(draft, id, 'overrides', { add: ['placements'] })
  }

  const removed = new Map([...leaving].map(([id, link]) => [id, linkOf(draft, link.root ?? id)?.removed ?? []]))
  // Each round goes one prefab further in.
  for (let rounds = draft.ids('prefabs').length; leaving.size > 0; rounds--) {
    const outer = leaving
    leaving = new Map()
    for (const [id, link] of outer) {
      const inner = rounds > 0 ? linkOf(draft, link.part) : undefined
      draft.pencil({ map: 'prefabLinks', id, after: {} })
      if (!inner) continue
      const overrides = [...(inner.overrides ?? []), ...(link.overrides ?? [])]
      const gaps = (removed.get(id) ?? []).flatMap((part) => linkOf(draft, part) ?? [])
      if (inner.prefab) {
        draft.pencil({ map: 'prefabLinks', id, after: inner })
        editLink(draft, id, 'overrides', {
          add: overrides.filter((key) => !ROOT_MAPS.has(splitFieldKey(key)[0] as MapName)),
        })
        editLink(draft, id, 'removed', { add: gaps.filter(({ root }) => root === link.part).map(({ part }) => part) })
        continue
      }
      const root = lineage(draft, id).find((each) => outer.get(each)?.part === inner.root)
      if (root === undefined) {
        leaving.set(id, { part: inner.part, overrides })
        removed.set(id, [...(linkOf(draft, inner.root ?? '')?.removed ?? []), ...gaps.map(({ part }) => part)])
      } else {
        draft.pencil({ map: 'prefabLinks', id, after: { root, part: inner.part } })
        editLink(draft, id, 'overrides', { add: overrides })
      }
    }
  }
}

/** The same for members that their instances are to go without. */
export function takeOut(draft: Draft, ids: readonly EntityId[]) {
  const links = ids.flatMap((id) => linkOf(draft, id) ?? [])
  unlink(draft, ids)
  for (const root of new Set(links.flatMap(({ root }) => root ?? []))) {
    const isOfPrefab = (part: string) => parentOf(draft, part) && isInside(draft, part, linkOf(draft, root)?.part ?? '')
    const parts = links.filter((link) => link.root === root).map(({ part }) => part)
    editLink(draft, root, 'removed', { add: parts.filter(isOfPrefab) })
  }
}
