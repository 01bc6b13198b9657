import type { Editor } from '../../kernel/editor.ts'
import type { Placeable } from '../../kernel/placeables.ts'
import { toast } from '../../ui/toasts.ts'
import { messageOf } from '../../ui/wording.ts'
import { areAlike } from './fit.ts'
import { Kit } from './kit.ts'
import { inHand, settings } from './state.ts'

/** Keeps `inHand` true to what is chosen, and to what people correct or replace meanwhile. */
export function keepInHand(editor: Editor) {
  const { placeables, room } = editor
  let latest = new AbortController()

  async function load() {
    const former = latest
    latest = new AbortController()
    const { signal } = latest
    try {
      const items = placeables.chosen.getState()
      if (items.length === 0) return inHand.setState({ current: undefined })
      const kit = new Kit(editor)
      const chosen = await Promise.all(items.map((item) => kit.load(item)))
      const [first, ...rest] = chosen
      if (signal.aborted || !first) return
      const others = settings.getState().tool === 'scatter' ? rest : rest.filter(({ fit }) => areAlike(first.fit, fit))
      for (const { item } of [first, ...others]) keepLoaded(editor, item, signal)
      inHand.setState({ current: { kit, chosen, pieces: [first, ...others] } })
    } catch (error) {
      if (signal.aborted) return
      toast({ tone: 'problem', text: `That cannot be laid out now. ${messageOf(error)}` })
      placeables.choose([])
    } finally {
      former.abort()
    }
  }

  placeables.chosen.subscribe(() => {
    latest.abort()
    inHand.setState({ current: undefined })
    load()
  })
  settings.subscribe(({ tool }, before) => tool !== before.tool && load())
  room.scene.onChange((change, { isPreview }) => {
    if (!isPreview && placeables.chosen.getState().some(({ map }) => change[map].size > 0)) load()
  })
}

/** A model is freed with its last placement, which under a moving pointer comes and goes. */
async function keepLoaded({ placeables }: Editor, item: Placeable, until: AbortSignal) {
  // A model that fails to load is reported by the code that draws it.
  const held = await placeables
    .kindOf(item)
    .picture(placeables.sceneWith(item), item.id)
    .catch(() => undefined)
  if (until.aborted) held?.release()
  else if (held) until.addEventListener('abort', held.release)
}
