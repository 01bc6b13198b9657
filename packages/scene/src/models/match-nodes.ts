import type { Model, ModelNode } from '@manyhands/protocol'

/** Which node of a new version each node of the old one has become, both by index. */
export interface Matching {
  next: Map<number, number>
  /** Old nodes that were matched only by their turn among others of their name. */
  ambiguous: Set<number>
}

interface Traits {
  index: number
  parent: number | null
  name: string
  /** Its mesh or, if it has none, those inside it. Empty for a node that shows nothing. */
  look: string
  pose: string
  /** What its name adds to its parent's, as `_door` in `wall_door`. Empty if it does not start with that. */
  suffix: string
  /** No other node at the top of its file shows anything. */
  isWholeFile: boolean
}

interface Clue {
  /** What two nodes must share. False if this says nothing of the node. */
  key(node: Traits): string[] | false
  /** Several nodes that share it are paired in their order. Otherwise it counts only if one on each side has it. */
  inTurn?: 'alike' | 'guess'
}

const BY_NAME: Clue = { key: ({ name }) => name !== '' && [name] }

/** For the children of two nodes that match, surest first. */
const AMONG_SIBLINGS: Clue[] = [
  BY_NAME,
  { key: ({ name, look, pose }) => [name, look, pose], inTurn: 'alike' },
  { key: ({ name, look }) => look !== '' && [name, look] },
  { key: ({ name, pose }) => [name, pose] },
  { key: ({ look, pose }) => look !== '' && [look, pose] },
  { key: ({ name, look }) => [name, look], inTurn: 'guess' },
  { key: ({ name }) => [name], inTurn: 'guess' },
]

/** For what is left among siblings once all else has been tried: a node that was both renamed and remodelled. */
const LAST_RESORTS: Clue[] = [
  { key: ({ suffix }) => suffix !== '' && [suffix] },
  { key: ({ look, pose }) => look !== '' && [pose] },
  { key: ({ look, isWholeFile }) => look !== '' && isWholeFile && [] },
]

/** For a node that has moved to another parent, and has no name of its own. */
const BY_LOOK: Clue = { key: ({ name, look }) => look !== '' && [name, look] }

/** Names decide where they are unique, and then meshes and poses. Exporters renumber and reorder nodes at will. */
export function matchNodes(current: Model, next: Model): Matching {
  const matching: Matching = { next: new Map(), ambiguous: new Set() }
  const taken = new Set<number>()
  const [olds, news] = [traitsOf(current.nodes), traitsOf(next.nodes)]
  const [oldChildren, newChildren] = [groupBy(olds, ({ parent }) => parent), groupBy(news, ({ parent }) => parent)]
  /** Matched nodes, whose children have yet to be. */
  const parents: [number | null, number | null][] = [[null, null]]

  function match(from: readonly Traits[], to: readonly Traits[], { key, inTurn }: Clue) {
    const byKey = (nodes: Traits[]) => groupBy(nodes, (node) => key(node) && JSON.stringify(key(node)))
    const candidatesByKey = byKey(to.filter(({ index }) => !taken.has(index)))
    for (const [shared, group] of byKey(from.filter(({ index }) => !matching.next.has(index)))) {
      const candidates = (shared && candidatesByKey.get(shared)) || []
      if (!inTurn && group.length + candidates.length > 2) continue
      for (const [at, { index }] of group.entries()) {
        const partner = candidates[at]?.index
        if (partner === undefined) break
        matching.next.set(index, partner)
        taken.add(partner)
        parents.push([index, partner])
        if (inTurn === 'guess') matching.ambiguous.add(index)
      }
    }
  }

  function matchChildren(clues: readonly Clue[]) {
    for (let pair = parents.pop(); pair; pair = parents.pop()) {
      const [from, to] = [oldChildren.get(pair[0]), newChildren.get(pair[1])]
      if (from && to) for (const clue of clues) match(from, to, clue)
    }
  }

  for (const anywhere of [BY_NAME, BY_LOOK]) {
    match(olds, news, anywhere)
    matchChildren(AMONG_SIBLINGS)
  }
  if (matching.next.size === Math.min(olds.length, news.length)) return matching
  for (const pair of [[null, null] as [null, null], ...matching.next]) parents.push(pair)
  matchChildren([...AMONG_SIBLINGS, ...LAST_RESORTS])
  return matching
}

export const nameOfNode = ({ path }: ModelNode) => path.at(-1)?.[0] ?? ''

function traitsOf(nodes: readonly ModelNode[]): Traits[] {
  const meshesInside = nodes.map(() => new Set<string>())
  for (const { mesh, parent } of nodes) {
    for (let at = parent; mesh && at !== null; at = nodes[at]?.parent ?? null) meshesInside[at]?.add(mesh)
  }
  const tops = nodes.filter(({ mesh, parent }, index) => parent === null && (mesh || meshesInside[index]?.size))
  return nodes.map((node, index) => ({
    index,
    parent: node.parent,
    name: nameOfNode(node),
    suffix: suffixOf(node),
    isWholeFile: tops.length === 1 && tops[0] === node,
    look: node.mesh ?? [...(meshesInside[index] ?? [])].sort().join(),
    // Exporters differ in the last digits.
    pose: [...node.position, ...node.rotation, ...node.scale].map((value) => Math.round(value * 1e4) + 0).join(),
  }))
}

function suffixOf({ path }: ModelNode) {
  const [name = '', above = ''] = [path.at(-1)?.[0], path.at(-2)?.[0]]
  return above !== '' && name.startsWith(above) ? name.slice(above.length) : ''
}

function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (groups.has(key)) groups.get(key)?.push(item)
    else groups.set(key, [item])
  }
  return groups
}
