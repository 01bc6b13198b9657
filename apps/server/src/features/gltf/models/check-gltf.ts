import { LIMITS } from '@manyhands/protocol'
import { type Buffers, meshoptOf } from './binary.ts'
import { isSupported } from './extensions.ts'
import { type ByteRange, COMPONENT_BYTES, COMPONENT_COUNTS, type Gltf } from './gltf-schema.ts'
import { FileProblem } from './problem.ts'
import { itemsOf, LISTS, type List, mapReferences } from './references.ts'
import { megabytes } from './wording.ts'

/** Every part's path is stored whole, so a hierarchy that is both large and deep would swamp the document. */
const MAX_PATH_STEPS = 2_000_000
const MAX_PATH_CHARACTERS = 64_000_000

const damaged = (how: string) => new FileProblem(`is damaged: ${how}`)
const overruns = (what: string) => damaged(`${what} runs past the end of its data`)

/** Throws at what would break in every browser that opened the scene, or in an export. */
export function checkGltf(gltf: Gltf, buffers: Buffers) {
  const unsupported = gltf.extensionsRequired?.find((name) => !isSupported(name))
  if (unsupported) throw new FileProblem(`needs the extension ${unsupported}, which is not supported`)
  checkReferences(gltf)
  checkViews(gltf, buffers)
  checkAccessors(gltf)
  checkHierarchy(gltf)
}

function checkReferences(gltf: Gltf) {
  const check = (list: List, index: number) => {
    if (Number.isInteger(index) && itemsOf(gltf, list)[index]) return index
    throw damaged(`it refers to ${list}[${JSON.stringify(index)}], which it lacks`)
  }
  if (gltf.scene !== undefined) check('scenes', gltf.scene)
  for (const whole of [gltf, gltf.asset]) mapReferences(undefined, whole, check)
  for (const list of LISTS) for (const item of itemsOf(gltf, list)) mapReferences(list, item, check)
  for (const [index, { channels, samplers }] of (gltf.animations ?? []).entries()) {
    if (channels.some(({ sampler }) => !samplers[sampler])) throw damaged(`animation ${index} lacks a sampler`)
  }
}

function checkViews({ bufferViews = [] }: Gltf, buffers: Buffers) {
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

function checkAccessors({ accessors = [], bufferViews = [] }: Gltf) {
  const fits = ({ bufferView = -1, byteOffset = 0 }, size: number, count: number) => {
    const view = bufferViews[bufferView]
    return !view || byteOffset + (view.byteStride ?? size) * (count - 1) + size <= view.byteLength
  }
  let unpackedBytes = 0
  for (const [index, accessor] of accessors.entries()) {
    const { componentType, type, count, sparse } = accessor
    const size = COMPONENT_BYTES[componentType] * COMPONENT_COUNTS[type]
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

function checkHierarchy({ nodes = [], scenes = [] }: Gltf) {
  if (nodes.length >= LIMITS.entities) throw new FileProblem('has more nodes than a scene can hold')
  const childrenOf = (node: number) => nodes[node]?.children ?? []
  const children = [...nodes.keys()].flatMap(childrenOf)
  const isChild = new Set(children)
  const repeats = (indices: number[]) => new Set(indices).size < indices.length
  if (repeats(children)) throw damaged('a node has two parents, or is in a cycle')

  const below = (above: number) => (node: number) => ({ node, characters: above + (nodes[node]?.name?.length ?? 0) })
  let level = [...nodes.keys()].filter((node) => !isChild.has(node)).map(below(0))
  let [reached, pathSteps, pathCharacters] = [0, 0, 0]
  for (let depth = 1; level.length > 0; depth++) {
    reached += level.length
    pathSteps += depth * level.length
    for (const { characters } of level) pathCharacters += characters
    // The model's root entity takes one level.
    if (depth >= LIMITS.depth || pathSteps > MAX_PATH_STEPS || pathCharacters > MAX_PATH_CHARACTERS) {
      throw new FileProblem('nests its nodes too deeply')
    }
    level = level.flatMap(({ node, characters }) => childrenOf(node).map(below(characters)))
  }
  if (reached < nodes.length) throw damaged('its nodes form a cycle')
  if (scenes.some(({ nodes: tops = [] }) => repeats(tops) || tops.some((node) => isChild.has(node)))) {
    throw damaged('a scene holds the same node twice')
  }
}
