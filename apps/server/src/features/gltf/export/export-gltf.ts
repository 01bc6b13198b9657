import { type Asset, noteOn, type PlainScene } from '@manyhands/protocol'
import type { DecoderModule } from 'draco3dgltf'
import manifest from '../../../../../../package.json' with { type: 'json' }
import { openStored } from '../mend/mend-gltf.ts'
import { GENERATOR } from '../models/credits.ts'
import { notesOnUnplaced } from '../models/describe-model.ts'
import type { Gltf } from '../models/gltf-schema.ts'
import { isInvisible } from '../models/nodes.ts'
import { reading } from '../models/problem.ts'
import { writeAnimations } from './animations.ts'
import { forEngine, limitRange } from './game/for-engine.ts'
import type { Level } from './game/level.ts'
import { addPhysics, markMeshless, writeBody } from './game/physics.ts'
import {
  adoptDocument,
  declareExtensions,
  listCredits,
  mergeAnnotations,
  mergeCopyright,
  ofDocument,
  withoutCredits,
} from './metadata.ts'
import type { ModelCopy, PlannedNode } from './model-copy.ts'
import { NodeTree } from './node-tree.ts'
import { Output } from './output.ts'
import { type Choice, Selection } from './selection.ts'
import type { Shapes } from './shapes.ts'
import { bindSkins, hasCommonRoot, writeSkins } from './skins.ts'
import { type NodeIndex, Source } from './source.ts'
import { settleUnknownExtensions } from './unknown-extensions.ts'
import { dissolveWrappers } from './wrappers.ts'
import { losesExtras, withData, writeNode } from './write-node.ts'

interface Gameplay {
  level?: Level
  /** For a preset. With it, models are made fit for an engine. */
  draco?: DecoderModule
}

/**
 * A scene as one glTF document. It works on its models' JSON, renumbering indices and copying the bytes that its nodes
 * reach. What it does not understand goes along unchanged, as long as that stays right.
 */
export function exportGltf(
  scene: PlainScene,
  readAsset: (hash: string) => Uint8Array | undefined,
  choice: Choice,
  shapes: Shapes,
  { level, draco }: Gameplay = {},
) {
  const output = new Output()
  const opened = new Map<string, Source>()
  const open = (asset: Asset) => {
    const bytes = opened.has(asset.hash) ? undefined : readAsset(asset.hash)
    if (bytes)
      opened.set(
        asset.hash,
        reading(asset.name, () => openSource(asset, bytes, output, draco)),
      )
    return opened.get(asset.hash)
  }

  const selection = new Selection(scene, { ...choice, absent: level?.absent }, (asset, path) => {
    const source = open(asset)
    return isInvisible(source?.gltf.nodes?.[source.nodeAt(path) ?? -1] ?? {})
  })
  const tree = new NodeTree(selection, open, choice.spacers)
  level?.include(selection.taken)
  if (level?.preset) markMeshless(tree, level)
  const skins = bindSkins(tree, scene.entities, output)
  const lone = dissolveWrappers(tree, selection, (entity) => level?.hasData(entity) ?? false)
  if (!choice.spacers && !skins.every(hasCommonRoot)) {
    tree.enclose()
    output.notes.push('A skin’s joints have no common ancestor, which glTF needs. All is put inside one more node.')
  }

  const takesAnimations = choice.animations ?? true
  const copies = settleUnknownExtensions(tree.copies, takesAnimations)
  const sources = [...new Set(tree.copies.map(({ source }) => source))]
  for (const source of sources) source.copyAll(['variants'])
  if (level?.preset) addPhysics(tree, level, shapes, output)
  // Importers number namesakes in this order, so with a preset what is added at the end renames nothing.
  const nodes = level?.preset ? tree.nodes : inFileOrder(tree.nodes, copies)
  const indices = new Map(nodes.map((node, index) => [node, index]))
  const indexOf = (node: PlannedNode) => indices.get(node) as number
  const seenFrom = (copy: ModelCopy | undefined, from?: PlannedNode): NodeIndex => {
    return (index) => indices.get(copy?.nearest(index, from) as PlannedNode)
  }
  const childrenOf = new Map<PlannedNode | undefined, number[]>()
  for (const node of tree.nodes.filter(({ isOutside }) => !isOutside)) {
    if (!childrenOf.get(node.parent)?.push(indexOf(node))) childrenOf.set(node.parent, [indexOf(node)])
  }

  const skinOf = writeSkins(skins, copies[0], indexOf, output)
  for (const node of nodes) {
    const written = writeNode(node, seenFrom(node.origin?.copy, node), shapes, output)
    const OMI_physics_body = writeBody(node, indexOf)
    output.add('nodes', {
      ...withData(written, node.entity && level?.dataOf(node.entity)),
      ...(OMI_physics_body && { extensions: { ...written.extensions, OMI_physics_body } }),
      skin: node.isMeshless ? undefined : skinOf.get(node),
      children: childrenOf.get(node),
    })
  }
  if (level?.preset) for (const light of output.items('lights')) limitRange(light)
  if (takesAnimations) writeAnimations(copies, indexOf, output)

  // A model that is all there is goes out as itself. In a level, what each says of itself goes under its name.
  const shared = lone ? <Given>(given: Given) => given : withoutCredits
  output.add('scenes', {
    name: lone?.mainScene?.name ?? scene.name,
    nodes: childrenOf.get(undefined),
    ...withData(
      mergeAnnotations(sources, ({ mainScene }) => shared(mainScene), output),
      level?.dataOfScene(),
    ),
  })
  const asset = {
    version: '2.0',
    generator: `${GENERATOR} ${manifest.version}`,
    copyright: mergeCopyright(sources),
    ...mergeAnnotations(
      sources,
      ({ gltf }) => (lone ? gltf.asset : { ...shared(gltf.asset), extras: undefined }),
      output,
    ),
    ...(!lone && { extras: listCredits(sources) }),
  }
  const annotations = mergeAnnotations(
    sources,
    (source) => shared(ofDocument(source)),
    output,
    (source, own) => adoptDocument(source, own, seenFrom(copies.find((copy) => copy.source === source)), output),
  )

  const json = finish({ asset, ...annotations }, sources, output)
  const notes = [...output.notes, ...(level?.notes ?? []), ...report(selection, tree, copies)]
  return { json, binary: output.binary.pieces, notes }
}

function openSource(asset: Asset, bytes: Uint8Array, output: Output, draco: DecoderModule | undefined) {
  if (!draco) return new Source(asset, openStored(bytes), output)
  const { model, lost } = forEngine(openStored(bytes), draco)
  output.notes.push(...noteOn(`“${asset.name}”: A preset leaves out these extensions`, lost))
  return new Source(asset, model, output)
}

/** Each model's nodes in its file's order, so that the first keeps its indices for extensions that we do not know. */
function inFileOrder(nodes: PlannedNode[], copies: ModelCopy[]): PlannedNode[] {
  const parts = copies.map((copy) => [...copy.nodes].sort(([a], [b]) => a - b).map(([, twins]) => twins))
  const firsts = parts.flat().flatMap((twins) => twins.slice(0, 1))
  return [...new Set([...firsts, ...nodes])]
}

function finish({ asset, extras, extensions: carried }: Gltf, sources: Source[], output: Output): Gltf {
  for (const source of sources) source.writeData()
  for (const source of sources) {
    const buffers = source.gltf.buffers?.map((buffer) => source.adopt('other', buffer))
    output.notes.push(...output.binary.label(buffers).map((note) => `“${source.name}”: ${note}`))
  }
  const { lists, extensions: own } = output.contents()
  const extensions = { ...carried, ...own }
  const body = { scene: 0, ...lists, extensions: Object.keys(extensions).length > 0 ? extensions : undefined, extras }
  return { asset, ...declareExtensions({ asset, ...body } as Gltf, sources), ...body }
}

function report({ hidden }: Selection, { nodes }: NodeTree, copies: ModelCopy[]): string[] {
  const empty = nodes.flatMap(({ entity, origin, bare }) =>
    entity?.content.kind === 'part' && !origin && !bare ? [entity] : [],
  )
  const names = (entities: { name: string }[]) => entities.map(({ name }) => name)
  const ofSources = [...new Set(copies.map(({ source }) => source))].flatMap((source) =>
    [
      ...noteOn('These extensions are left out where the indices in them would now be wrong', source.cutExtensions),
      ...notesOnUnplaced(source.gltf),
    ].map((note) => `“${source.name}”: ${note}`),
  )
  return [
    ...noteOn('These are hidden, so they are left out with all that is in them', names(hidden)),
    ...noteOn('These parts are empty, because their model or their node is missing', names(empty)),
    ...noteOn(
      'The extras of these nodes are not objects, so their properties take their place',
      nodes.filter(losesExtras).map(({ entity }) => entity?.name ?? ''),
    ),
    ...ofSources,
  ]
}
