import type { Asset, Content, Shape } from '@manyhands/protocol'
import { isShape } from '@manyhands/scene'
import { Batches } from '../batching/batches.ts'
import { NO_RENDERABLE, type Renderable } from '../batching/renderable.ts'
import { Cuts } from './cuts.ts'
import { setDimmed } from './dimming.ts'
import { LightsAndCameras } from './lights-and-cameras.ts'
import { asTrigger } from './marker-renderables.ts'
import type { Marker } from './markers.ts'
import type { Node } from './node.ts'
import type { Renderables } from './renderables.ts'
import { shapeRenderable } from './shape-renderable.ts'
import { SpatialIndex } from './spatial-index.ts'

/** Gives each node a renderable, and keeps the visible ones in the batches, the set of lights and the spatial index. */
export class Display {
  readonly batches = new Batches()
  readonly lightsAndCameras = new LightsAndCameras()
  readonly index = new SpatialIndex()
  readonly cuts = new Cuts()
  /** Goes up when a renderable is shown or hidden. */
  version = 0
  readonly #renderables: Renderables
  /** Disposed of only at `commit`, so that a model that is about to be used again is not freed first. */
  readonly #retired: Renderable[] = []

  constructor(renderables: Renderables) {
    this.#renderables = renderables
  }

  /** For a node that is new, or whose matrix, content, shape or hiding may have changed. */
  update(node: Node, content: Content, shape: Shape | undefined) {
    if (node.isHidden) this.#hide(node)
    if (content !== node.content || shape !== node.shape) {
      node.shape = shape
      this.rebuild(node, content)
      return this.cuts.touch(node)
    }
    this.move(node)
    if (!node.isHidden && !node.entries) this.#show(node, content)
  }

  /** For a node whose matrix alone has changed. */
  move(node: Node) {
    node.renderable.onMove?.()
    this.cuts.touch(node)
    if (!node.entries) return
    this.batches.move(node.entries)
    this.index.touch(node)
  }

  /** It shows at the next `update`. */
  dim(node: Node, isDimmed: boolean) {
    if (isDimmed !== node.isDimmed) setDimmed(node.renderable, isDimmed)
    node.isDimmed = isDimmed
  }

  /** It shows at the next `update`. */
  disguise(node: Node, trigger: Marker | undefined, marker: Asset | undefined) {
    if (trigger?.color !== node.trigger?.color || marker !== node.marker) node.content = undefined
    node.trigger = trigger
    node.marker = marker
  }

  /** Makes its renderable again. */
  rebuild(node: Node, content: Content) {
    this.#retire(node)
    node.content = content
    const own = isShape(content)
      ? shapeRenderable(content, node.shape, node.matrix, this.cuts.geometryOf(node))
      : this.#renderables.create(node.id, content, node.matrix, node.marker)
    node.renderable = node.trigger && !own.isHole && !own.role ? asTrigger(own, node.trigger.color) : own
    if (node.isDimmed) setDimmed(node.renderable, true)
    node.renderable.onMove?.()
    if (!node.isHidden) this.#show(node, content)
  }

  /** For a node that has gone. */
  clear(node: Node) {
    this.#retire(node)
    node.content = undefined
    node.isCutting = false
    this.cuts.touch(node)
  }

  cutChanged() {
    this.cuts.cutChanged((node) => node.content && this.rebuild(node, node.content))
  }

  /** Ends a run of changes. */
  commit() {
    for (const renderable of this.#retired.splice(0)) renderable.dispose()
    this.#renderables.commit()
    this.batches.commit()
  }

  #retire(node: Node) {
    this.#hide(node)
    if (node.renderable !== NO_RENDERABLE) this.#retired.push(node.renderable)
    node.renderable = NO_RENDERABLE
  }

  #show(node: Node, content: Content) {
    const { id, renderable, matrix } = node
    this.version++
    node.entries = this.batches.add(renderable)
    this.index.touch(node)
    this.lightsAndCameras.put(id, renderable.lightOrCamera ?? content, matrix)
  }

  #hide(node: Node) {
    if (!node.entries) return
    this.version++
    this.batches.delete(node.renderable, node.entries)
    node.entries = undefined
    this.index.touch(node)
    this.lightsAndCameras.delete(node.id)
  }
}
