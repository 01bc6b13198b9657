import type { NodePath } from '@manyhands/protocol'

/** As much of a glTF file's JSON as its hierarchy needs. Each node must have one parent at most. */
export interface GltfHierarchy {
  scene?: number
  scenes?: { nodes?: number[] }[]
  nodes?: { name?: string; children?: number[] }[]
}

export interface PlacedNode {
  /** In the file's `nodes`. */
  index: number
  /** In this list. */
  parent: number | null
  path: NodePath
}

/**
 * The nodes that placing a model turns into entities, parents first: those of its default scene, or else its first,
 * or else all. The server makes parts from this list and the client finds their meshes by it.
 */
export function placedNodes({ scene = 0, scenes = [], nodes = [] }: GltfHierarchy): PlacedNode[] {
  const placed: PlacedNode[] = []
  const place = (siblings: readonly number[], parent: number | null, above: NodePath) => {
    const seen = new Map<string, number>()
    for (const index of siblings) {
      const name = nodes[index]?.name ?? ''
      const occurrence = seen.get(name) ?? 0
      seen.set(name, occurrence + 1)
      const path: NodePath = [...above, [name, occurrence]]
      place(nodes[index]?.children ?? [], placed.push({ index, parent, path }) - 1, path)
    }
  }

  const children = new Set(nodes.flatMap((node) => node.children ?? []))
  const tops =
    scenes.length > 0 ? (scenes[scene]?.nodes ?? []) : [...nodes.keys()].filter((node) => !children.has(node))
  place(tops, null, [])
  return placed
}

/**
 * A part that was duplicated stands for its node as much as the original does. Where a skin or an extension names that
 * node, it means the twin that is its nearest relative in the tree, or else the first. Gives what finds that.
 */
export function nearestAmong<Node>(twins: readonly Node[], parentOf: (node: Node) => Node | undefined) {
  const firstBelow = new Map<Node, Node>()
  for (const twin of twins.length > 1 ? twins : []) {
    for (let at: Node | undefined = twin; at && !firstBelow.has(at); at = parentOf(at)) firstBelow.set(at, twin)
  }
  return (from: Node | undefined): Node | undefined => {
    for (let at = from; at && twins.length > 1; at = parentOf(at)) if (firstBelow.has(at)) return firstBelow.get(at)
    return twins[0]
  }
}

/** Equal paths have equal keys. */
export const pathKey = (path: NodePath) => JSON.stringify(path)
