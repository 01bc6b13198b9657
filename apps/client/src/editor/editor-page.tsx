import { Overlays } from '../commands/overlays.tsx'
import { ExportDialog } from '../exporting/export-dialog.tsx'
import { EditorDropZone } from '../importing/editor-drop-zone.tsx'
import { Overlay } from '../overlay/overlay.tsx'
import { ReviewOverlay } from '../review/review-overlay.tsx'
import { Banners } from '../status/banners.tsx'
import { HintBar } from '../toolbar/hint-bar.tsx'
import { Toolbar } from '../toolbar/toolbar.tsx'
import { Dock } from './dock.tsx'
import type { Editor } from './editor.ts'
import { TopBar } from './top-bar.tsx'
import './editor-page.css'
import { EditorContext } from './use-editor.ts'

export function EditorPage({ editor }: { editor: Editor }) {
  return (
    <EditorContext value={editor}>
      <div className="editor">
        <TopBar />
        <Dock side="left" />
        <main className="stage">
          <div className="stage-viewport" ref={editor.viewport.mount}>
            <Overlay />
            <ReviewOverlay />
          </div>
          <div className="stage-top">
            <Toolbar />
            <Banners />
          </div>
          <HintBar />
        </main>
        <Dock side="right" />
        <EditorDropZone />
        <ExportDialog />
        <Overlays />
      </div>
    </EditorContext>
  )
}
