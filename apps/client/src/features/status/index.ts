import type { Editor } from '../../kernel/editor.ts'
import { forgetToken } from '../../kernel/saved-tokens.ts'
import { Banners } from './banners.tsx'
import { GraphicsBanner } from './graphics-banner.tsx'
import { installRefusals } from './refusals.ts'
import { SaveStatus } from './save-status.tsx'

/** Whether my edits are saved, and what stands in their way. */
export function activate(editor: Editor) {
  installRefusals(editor)
  installSafeguards(editor)
  editor.overlays.add(
    { slot: 'top-status', order: 10, component: SaveStatus },
    { slot: 'banners', order: 10, component: Banners },
    { slot: 'banners', order: 20, component: GraphicsBanner },
  )
}

function installSafeguards({ room, keeper, token }: Editor) {
  // Once the browser has kept the unsent edits, closing the tab loses nothing and there is no need to ask.
  const wouldLose = () => room.hasUnsavedEdits && (!keeper.works || keeper.isBehind)
  addEventListener('beforeunload', (event) => wouldLose() && event.preventDefault())
  room.on('status', () => room.problem?.code === 'unauthorized' && forgetToken(token))
}
