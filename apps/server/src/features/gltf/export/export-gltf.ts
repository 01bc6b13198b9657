import type { Asset, PlainScene } from '@manyhands/protocol'
import manifest from '../../../../../../package.json' with { type: 'json' }
import { notesOnUnplaced } from '../models/describe-model.ts'
import { isSupported, unknownExtensions } from '../models/extensions.ts'
import { notesOnRounded } from '../models/json-scan.ts'
import { GENERATOR } from '../models/stored-model.ts'
import { noteOn } from '../models/wording.ts'
import { writeAnimations } from './animations.ts'
import { declareExtensions, mergeAnnotations, mergeCopyright, ofDocument } from './metadata.ts'
import { NodeTree, type PlannedNode } from './node-tree.ts'
import { Output } from './output.ts'
import { type Choice, Selection } from './selection.ts'
import { bindSkins, hasCommonRoot, writeSkins } from './skins.ts'
import { Source } from './source.ts'
import { dissolveWrappers } from './wrappers.ts'
import { losesExtras, writeNode } from './write-node.ts'

/**
 * A scene as one glTF document. It works on its models' JSON, renumbering indices and copying buffer views:
 * nothing is decoded, and what it does not understand goes along unchanged.
 */
export function exportGltf(scene: PlainScene, readAsset: (hash: string) => Uint8Array | undefined, choice: Choice) {
  const output = new Output()
  const opened = new Map<string, Source>()
  const open = (asset: Asset) => {
    const bytes = opened.has(asset.hash) ? undefined : readAsset(asset.hash)
    if (bytes) opened.set(asset.hash, new Source(asset, bytes, output))
    return opened.get(asset.hash)
  }

  const selection = new Selection(scene, choice)
  const tree = new NodeTree(selection, open)
  const skins = bindSkins(tree, scene.entities, output)
  const sources = [...opened.values()]
  const unwrapped = dissolveWrappers(tree, selection)
  if (!skins.every(hasCommonRoot)) {
    tree.enclose()
    output.notes.push('A skin’s joints have no common ancestor, which glTF needs. All is put inside one more node.')
  }

  for (const source of sources) {
    // An extension that we do not know may refer to anything.
    const isWhole = tree.copies.some((copy) => copy.source === source && copy.nodes.size === source.gltf.nodes?.length)
    source.copyAll(isWhole || unknownExtensions(source.gltf).length > 0 ? undefined : ['variants'])
  }
  const nodes = inFileOrder(tree)
  const indices = new Map(nodes.map((node, index) => [node, index]))
  const indexOf = (node: PlannedNode) => indices.get(node) as number
  const childrenOf = new Map<PlannedNode | undefined, number[]>()
  for (const node of tree.nodes) {
    if (!childrenOf.get(node.parent)?.push(indexOf(node))) childrenOf.set(node.parent, [indexOf(node)])
  }

  const skinOf = writeSkins(skins, indexOf, output)
  for (const node of nodes) {
    output.add('nodes', { ...writeNode(node, output), skin: skinOf.get(node), children: childrenOf.get(node) })
  }
  writeAnimations(tree.copies, indexOf, output)
  output.add('scenes', {
    name: unwrapped?.mainScene?.name ?? scene.name,
    nodes: childrenOf.get(undefined),
    ...mergeAnnotations(sources, ({ mainScene }) => mainScene, output),
  })

  const json = finish(sources, output)
  const notes = [...output.notes, ...report(selection, tree, sources, json.extensionsUsed)]
  return { json, binary: output.binary.pieces, notes }
}

/** Each model's nodes in its file's order, so that the first keeps its indices for extensions that we do not know. */
function inFileOrder({ nodes, copies }: NodeTree): PlannedNode[] {
  const parts = copies.map((copy) => [...copy.nodes].sort(([a], [b]) => a - b).map(([, twins]) => twins))
  const firsts = parts.flat().flatMap((twins) => twins.slice(0, 1))
  return [...new Set([...firsts, ...nodes])]
}

function finish(sources: Source[], output: Output) {
  const asset = {
    version: '2.0',
    generator: `${GENERATOR} ${manifest.version}`,
    copyright: mergeCopyright(sources),
    ...mergeAnnotations(sources, ({ gltf }) => gltf.asset, output),
  }
  const { extras, extensions: carried } = mergeAnnotations(sources, ofDocument, output)
  for (const source of sources) {
    const buffers = source.gltf.buffers?.map((buffer) => source.adopt(undefined, buffer))
    output.notes.push(...output.binary.label(source.name, buffers))
  }
  const { lists, extensions: own } = output.contents()
  const extensions = { ...carried, ...own }
  const body = { scene: 0, ...lists, extensions: Object.keys(extensions).length > 0 ? extensions : undefined, extras }
  return { asset, ...declareExtensions({ asset, ...body }, sources), ...body }
}

function report({ hidden }: Selection, { nodes }: NodeTree, sources: Source[], extensions: string[] = []): string[] {
  const empty = nodes.flatMap(({ entity, origin, bare }) =>
    entity?.content.kind === 'part' && !origin && !bare ? [entity] : [],
  )
  const names = (entities: { name: string }[]) => entities.map(({ name }) => name)
  return [
    ...noteOn('These are hidden, so they are left out with all that is in them', names(hidden)),
    ...noteOn('These parts are empty, because their model or their node is missing', names(empty)),
    ...noteOn(
      'The extras of these nodes are not objects, so their properties take their place',
      nodes.filter(losesExtras).map(({ entity }) => entity?.name ?? ''),
    ),
    ...sources.flatMap(({ name, rounded }) => notesOnRounded(name, rounded)),
    ...noteOn(
      'These extensions are copied as they are. Any indices in them may now be wrong',
      extensions.filter((name) => !isSupported(name)),
    ),
    ...sources.flatMap(({ name, gltf }) => notesOnUnplaced(gltf).map((note) => `“${name}”: ${note}`)),
  ]
}
