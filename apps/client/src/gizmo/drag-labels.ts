import { readoutOf, type Vec3, type View, worldToScreen } from '@manyhands/gizmo-core'
import type { Holder } from '@manyhands/protocol'
import type { Hold } from '@manyhands/sdk/internal'
import { MathUtils } from 'three'
import type { Editor } from '../editor/editor.ts'
import { preferences } from '../editor/preferences.ts'
import './drag-labels.css'
import type { SelectionGizmo } from './selection-gizmo.ts'
import { nearestDrags, placeOf, reportOf } from './watched-drags.ts'

interface Label {
  anchor: Vec3
  text?: string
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

  function labelOf(hold: Hold): Label | undefined {
    const { holder } = hold
    const report = reportOf(world, hold)
    if (report) return { ...readoutOf(report), holder }
    const anchor = placeOf(world, hold)
    return anchor && { anchor, holder }
  }

  viewport.addLayer(({ view }) => {
    const labels = [...nearestDrags(editor, MAX_WATCHED_LABELS).map(labelOf), gizmo.current().readout].filter(
      (label) => label != null,
    )
    while (layer.children.length > labels.length) layer.lastChild?.remove()
    while (layer.children.length < labels.length) layer.append(createLabel())
    for (const [index, label] of labels.entries()) show(layer.children[index] as HTMLElement, label, view)
  })
}

function createLabel() {
  const element = document.createElement('div')
  element.className = 'drag-label'
  for (const tag of ['b', 'span']) element.appendChild(document.createElement(tag)).append('')
  return element
}

function show(element: HTMLElement, { anchor, text = '', holder }: Label, view: View) {
  const pixel = worldToScreen(view, anchor)
  element.toggleAttribute('hidden', !pixel)
  if (!pixel) return
  const x = MathUtils.clamp(pixel[0], MARGIN_PX, view.width - MARGIN_PX)
  const y = MathUtils.clamp(
    pixel[1] + preferences.getState().gizmoSizePx * DROP,
    MARGIN_PX,
    view.height - MARGIN_PX / 4,
  )
  element.style.translate = `${Math.round(x)}px ${Math.round(y)}px`
  const color = holder?.color ?? ''
  if (element.style.getPropertyValue('--person') !== color) element.style.setProperty('--person', color)
  setText(element.firstChild, holder?.name ?? '')
  setText(element.lastChild, text)
}

/** Changing a text node costs less than replacing it. */
function setText(parent: Node | null, text: string) {
  const node = parent?.firstChild
  if (node && node.nodeValue !== text) node.nodeValue = text
}
