import { canEdit, type Editor } from '../../kernel/editor.ts'
import { isPartial } from '../../render/world/sight.ts'

const SIZE_PX = { width: 480, height: 300 }
const AFTER_EDIT_MS = 1_500
const APART_MS = 10_000

/**
 * Keeps the home page's picture of the scene fresh: on arrival, and now and then after my own edits.
 */
export function activate(editor: Editor) {
  const { room, viewport, models, http, sceneId, tools } = editor
  let isDue = false
  let isScheduled = false
  let lastMs = Number.NEGATIVE_INFINITY

  function schedule() {
    if (isScheduled) return
    isScheduled = true
    const waitMs = Math.max(AFTER_EDIT_MS, lastMs + APART_MS - performance.now())
    setTimeout(() => {
      isScheduled = false
      isDue = true
      viewport.invalidate()
    }, waitMs)
  }

  // The picture is a nicety: if it cannot be sent, the next one will do.
  const upload = (image: Blob | null) => image && http.uploadThumbnail(sceneId, image).catch(() => {})

  viewport.addLayer('capture', () => {
    // Reading the canvas back would hold up the frame that shows the last model.
    if (isDue && models.isLoading) {
      isDue = false
      models.settled().then(schedule)
    }
    if (!isDue || !tools.isIdle || isPartial(editor.world.sight)) return
    isDue = false
    if (!canEdit(editor) || room.status === 'offline' || room.scene.count('contents') === 0) return
    lastMs = performance.now()
    cropOf(viewport.canvas).toBlob(upload, 'image/jpeg', 0.85)
  })
  viewport.mounted.then(() => {
    isDue = true
  })
  room.on('status', (status) => status === 'saving' && schedule())
}

/** The middle of the view, as large as fits. */
function cropOf(view: HTMLCanvasElement): HTMLCanvasElement {
  const picture = Object.assign(document.createElement('canvas'), SIZE_PX)
  const scale = Math.max(picture.width / view.width, picture.height / view.height)
  const [width, height] = [view.width * scale, view.height * scale]
  const context = picture.getContext('2d')
  if (context) context.imageSmoothingQuality = 'high'
  context?.drawImage(view, (picture.width - width) / 2, (picture.height - height) / 2, width, height)
  return picture
}
