import { type Editor, showsPast } from '../kernel/editor.ts'
import { SlotContents } from '../kernel/slot.tsx'
import { EditorContext, useWatch } from '../kernel/use-editor.ts'
import { ShownDialog } from '../ui/form-dialog.tsx'
import { Dock } from './dock.tsx'
import { HintBar } from './hint-bar.tsx'
import { Toolbar } from './toolbar.tsx'
import { TopBar } from './top-bar.tsx'
import './editor-page.css'
import './overlay.css'

export function EditorPage({ editor }: { editor: Editor }) {
  return (
    <EditorContext value={editor}>
      <div className="editor">
        <TopBar />
        <Dock side="left" />
        <main className="stage">
          <div className="stage-viewport" ref={editor.viewport.mount}>
            <ViewportOverlays />
          </div>
          <div className="stage-top">
            <Toolbar />
            <SlotContents slot="banners" />
          </div>
          <HintBar />
        </main>
        <Dock side="right" />
        <SlotContents slot="page" />
        <ShownDialog />
      </div>
    </EditorContext>
  )
}

/** What the page draws over the canvas, where it stays sharp and can change without the scene being drawn. */
function ViewportOverlays() {
  const isPast = useWatch(['state'], showsPast)
  return (
    <>
      <div className="overlay">
        <div aria-hidden>
          <SlotContents slot="scene-marks" />
        </div>
        <SlotContents slot="viewport" />
      </div>
      <div className="viewport-controls" data-previewing={isPast || undefined}>
        <SlotContents slot="viewport-controls" />
      </div>
    </>
  )
}
