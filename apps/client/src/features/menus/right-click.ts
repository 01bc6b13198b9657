import type { Editor } from '../../kernel/editor.ts'
import { selectForMenu } from '../selection/picking.ts'
import { openContextMenu } from './open-menu.ts'

const RIGHT_BUTTON = 2
const SLACK_PX = 4
const CAPTURE = { capture: true, passive: true }

/** The right button also orbits and flies, so the menu opens on release, and only if it did neither. */
export function installRightClick(editor: Editor) {
  const { viewport, tools } = editor
  let click: PointerEvent | undefined
  const forget = () => {
    click = undefined
  }

  function onPress(event: PointerEvent) {
    click = event.button === RIGHT_BUTTON && tools.isIdle ? event : undefined
  }

  function onMove({ clientX, clientY }: PointerEvent) {
    if (click && Math.hypot(clientX - click.clientX, clientY - click.clientY) > SLACK_PX) forget()
  }

  function onRelease(event: PointerEvent) {
    if (!click) return
    forget()
    selectForMenu(editor, event)
    openContextMenu(event, viewport.rayAt(event))
  }

  viewport.element.addEventListener('pointerdown', onPress, CAPTURE)
  addEventListener('pointermove', onMove, CAPTURE)
  addEventListener('pointerup', onRelease, CAPTURE)
  for (const type of ['keydown', 'wheel', 'blur'])
    addEventListener(type, forget, { ...CAPTURE, capture: type !== 'blur' })
}
