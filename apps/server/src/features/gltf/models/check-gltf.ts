// What no mending can put right: it would break in every browser that opened the scene, or in an export.
import { LIMITS, megabytes } from '@manyhands/protocol'
import { elementBytes, type OpenModel } from './accessors.ts'
import { meshoptOf } from './binary.ts'
import { isUnknown } from './extensions.ts'
import { type ByteRange, COMPONENT_BYTES, type Gltf } from './gltf-schema.ts'
import { FileProblem } from './problem.ts'

/** Every part's path is stored whole, so a hierarchy that is both large and deep would swamp the document. */
const MAX_PATH_STEPS = 2_000_000
const MAX_PATH_CHARACTERS = 64_000_000

const damaged = (how: string) => new FileProblem(`is damaged: ${how}`)
const overruns = (what: string) => damaged(`${what} runs past the end of its data`)

export function checkRequired({ extensionsRequired }: Gltf) {
  const unknown = extensionsRequired?.find(isUnknown)
  if (unknown) throw new FileProblem(`needs the extension ${unknown}, which is not supported`)
}

export function checkViews({ gltf: { bufferViews = [] }, buffers }: OpenModel) {
  const fits = ({ buffer, byteOffset = 0, byteLength }: ByteRange) =>
    byteOffset + byteLength <= (buffers[buffer]?.length ?? -1)
  let unpackedBytes = 0
  for (const [index, view] of bufferViews.entries()) {
    const packed = meshoptOf(view)
    const ranges = packed ? [packed, ...(buffers[view.buffer] ? [view] : [])] : [view]
    if (!ranges.every(fits)) throw overruns(`buffer view ${index}`)
    if (packed) unpackedBytes += Math.max(view.byteLength, packed.count * packed.byteStride)
  }
  checkUnpacked(unpackedBytes)
}

export function checkAccessors({ accessors = [], bufferViews = [] }: Gltf) {
  const fits = ({ bufferView = -1, byteOffset = 0 }, size: number, count: number) => {
    const view = bufferViews[bufferView]
    return !view || byteOffset + (view.byteStride ?? size) * (count - 1) + size <= view.byteLength
  }
  let unpackedBytes = 0
  for (const [index, accessor] of accessors.entries()) {
    const { count, sparse } = accessor
    const size = elementBytes(accessor)
    const sparseFits =
      !sparse ||
      (fits(sparse.values, size, sparse.count) &&
        fits(sparse.indices, COMPONENT_BYTES[sparse.indices.componentType], sparse.count))
    if (!sparseFits || !fits(accessor, size, count)) throw overruns(`accessor ${index}`)
    unpackedBytes += size * count
  }
  checkUnpacked(unpackedBytes)
}

function checkUnpacked(bytes: number) {
  if (bytes <= LIMITS.unpackedBytes) return
  throw new FileProblem(`has mesh data that unpacks to more than ${megabytes(LIMITS.unpackedBytes)}`)
}

/** Of a file in which no node has two parents. */
export function checkHierarchy({ nodes = [] }: Gltf) {
  if (nodes.length > LIMITS.entities) throw new FileProblem('has more nodes than a scene can hold')
  const childrenOf = (node: number) => nodes[node]?.children ?? []
  const isChild = new Set([...nodes.keys()].flatMap(childrenOf))

  const below = (above: number) => (node: number) => ({ node, characters: above + (nodes[node]?.name?.length ?? 0) })
  let level = [...nodes.keys()].filter((node) => !isChild.has(node)).map(below(0))
  let [reached, pathSteps, pathCharacters] = [0, 0, 0]
  for (let depth = 1; level.length > 0; depth++) {
    reached += level.length
    pathSteps += depth * level.length
    for (const { characters } of level) pathCharacters += characters
    if (depth > LIMITS.depth || pathSteps > MAX_PATH_STEPS || pathCharacters > MAX_PATH_CHARACTERS) {
      throw new FileProblem('nests its nodes too deeply')
    }
    level = level.flatMap(({ node, characters }) => childrenOf(node).map(below(characters)))
  }
  if (reached < nodes.length) throw damaged('its nodes form a cycle')
}
