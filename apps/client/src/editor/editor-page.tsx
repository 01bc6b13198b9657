import { HOME_URL } from '../app/address.ts'
import { CommandButton } from '../commands/command-controls.tsx'
import { DropZone } from '../models/drop-zone.tsx'
import { Overlay } from '../overlay/overlay.tsx'
import { PeopleBar } from '../people/people-bar.tsx'
import { ReviewOverlay } from '../review/review-overlay.tsx'
import { ShareButton } from '../sharing/share-button.tsx'
import { Banners } from '../status/banners.tsx'
import { SaveStatus } from '../status/save-status.tsx'
import { HintBar } from '../toolbar/hint-bar.tsx'
import { Toolbar } from '../toolbar/toolbar.tsx'
import { Tip } from '../ui/tip.tsx'
import { Dock } from './dock.tsx'
import type { Editor } from './editor.ts'
import './editor-page.css'
import { EditorContext, useWatch } from './use-editor.ts'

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
        <DropZone />
      </div>
    </EditorContext>
  )
}

function TopBar() {
  const { name, role } = useWatch(({ room }) => ({ name: room.name, role: room.role }))
  return (
    <header className="top-bar row">
      <title>{`${name} · Manyhands`}</title>
      <Tip text="All scenes">
        <a className="button quiet" href={HOME_URL}>
          <img src="favicon.svg" alt="All scenes" width={20} height={20} />
        </a>
      </Tip>
      <h1 className="truncated">{name}</h1>
      {role === 'viewer' && <span className="badge">View only</span>}
      <SaveStatus />
      <span className="grow" />
      <PeopleBar />
      <CommandButton id="dock.left" />
      <CommandButton id="dock.right" />
      <ShareButton />
    </header>
  )
}
