import { type Pixel, readoutOf, type Vec3, type View, worldToScreen } from '@manyhands/gizmo-core'
import { type Holder, needsGuestMark } from '@manyhands/protocol'
import type { ActiveDrag } from '@manyhands/sdk/internal'
import { MathUtils } from 'three'
import type { Editor } from '../../kernel/editor.ts'
import { preferences } from '../../kernel/preferences.ts'
import './drag-labels.css'
import { labelPlaces } from './label-places.ts'
import type { SelectionGizmo } from './selection-gizmo.ts'
import { nearestDrags, placeOf, reportOf } from './watched-drags.ts'

interface Label {
  anchor: Vec3
  text?: string
  /** Why what I have typed is not an amount. */
  problem?: string
  /** Mine has none. */
  holder?: Holder
}

const MAX_WATCHED_LABELS = 24
/** Keeps a label whose anchor is just out of view within sight. */
const MARGIN_PX = 80
/** How far below its anchor a label hangs, in ring radii: clear of most handles. */
const DROP = 0.95

/** The readout of my drag, and the name and readout of everyone else's. They change every frame, so React is left out. */
export function installDragLabels(editor: Editor, gizmo: SelectionGizmo) {
  const { viewport, world } = editor
  const layer = viewport.element.appendChild(document.createElement('div'))
  layer.className = 'drag-labels'

  function labelOf(drag: ActiveDrag): Label | undefined {
    const { holder } = drag
    const report = reportOf(world, drag)
    if (report) return { ...readoutOf(report), holder }
    const anchor = placeOf(world, drag)
    return anchor && { anchor, holder }
  }

  viewport.addLayer('afterwards', ({ view }) => {
    const findPlace = labelPlaces(view.height)
    const labels = [gizmo.current().readout, ...nearestDrags(editor, MAX_WATCHED_LABELS).map(labelOf)].flatMap(
      (label) => {
        const wanted = label && pixelUnder(label.anchor, view)
        const place = wanted && findPlace(wanted)
        return place ? { label, place } : []
      },
    )
    // The first label got the best place, and must be last in the DOM to lie on top.
    labels.reverse()
    while (layer.children.length > labels.length) layer.lastChild?.remove()
    while (layer.children.length < labels.length) layer.append(createLabel())
    for (const [index, { label, place }] of labels.entries()) show(layer.children[index] as HTMLElement, label, place)
  })
}

function createLabel() {
  const element = document.createElement('div')
  element.className = 'drag-label'
  for (const tag of ['b', 'span']) element.appendChild(document.createElement(tag)).append('')
  return element
}

function pixelUnder(anchor: Vec3, view: View): Pixel | undefined {
  const pixel = worldToScreen(view, anchor)
  if (!pixel) return undefined
  const below = pixel[1] + preferences.getState().gizmoSizePx * DROP
  return [
    MathUtils.clamp(pixel[0], MARGIN_PX, view.width - MARGIN_PX),
    MathUtils.clamp(below, MARGIN_PX, view.height - MARGIN_PX / 4),
  ]
}

function show(element: HTMLElement, { text = '', problem, holder }: Label, [x, y]: Pixel) {
  element.style.translate = `${x}px ${y}px`
  element.classList.toggle('is-refused', problem !== undefined)
  const color = holder?.color ?? ''
  if (element.style.getPropertyValue('--person') !== color) element.style.setProperty('--person', color)
  element.classList.toggle('is-guest', holder !== undefined && needsGuestMark(holder))
  setText(element.firstChild, holder?.name ?? '')
  setText(element.lastChild, text)
}

/** Changing a text node costs less than replacing it. */
function setText(parent: Node | null, text: string) {
  const node = parent?.firstChild
  if (node && node.nodeValue !== text) node.nodeValue = text
}
