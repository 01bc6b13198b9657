import { LIMITS, type Role } from '@manyhands/protocol'
import { Menu } from 'lucide-react'
import { useStore } from 'zustand'
import { HOME_URL } from '../app/address.ts'
import { CommandButton, MainMenu } from '../commands/command-controls.tsx'
import { PeopleBar } from '../people/people-bar.tsx'
import { ShareButton } from '../sharing/share-button.tsx'
import { SaveStatus } from '../status/save-status.tsx'
import { Entry } from '../ui/entry.tsx'
import { Tip } from '../ui/tip.tsx'
import { messageOf, toast } from '../ui/toasts.ts'
import { canEdit } from './editor.ts'
import { sceneNaming } from './scene-commands.ts'
import { useEditor, useWatch } from './use-editor.ts'

const BADGES: Partial<Record<Role, string>> = { viewer: 'View only', commenter: 'Can comment' }

export function TopBar() {
  const badge = useWatch(({ room }) => BADGES[room.role])
  return (
    <header className="top-bar row">
      <div className="top-buttons">
        <Tip text="All scenes">
          <a className="button quiet" href={HOME_URL}>
            <img src="favicon.svg" alt="All scenes" width={20} height={20} />
          </a>
        </Tip>
        <MainMenu>
          <Menu />
        </MainMenu>
      </div>
      <SceneName />
      {badge && <span className="badge">{badge}</span>}
      <SaveStatus />
      <span className="grow" />
      <PeopleBar />
      <div className="top-buttons">
        <CommandButton id="help.palette" />
        <CommandButton id="dock.left" />
        <CommandButton id="dock.right" />
      </div>
      <ShareButton />
    </header>
  )
}

function SceneName() {
  const { http, sceneId, viewport, commands } = useEditor()
  const { name, isEditable } = useWatch((editor) => ({ name: editor.room.name, isEditable: canEdit(editor) }))
  const { isRenaming } = useStore(sceneNaming)

  function rename(text: string) {
    if (!text.trim()) return 'A scene needs a name.'
    http
      .renameScene(sceneId, text.trim())
      .catch((error) => toast({ tone: 'problem', text: `The scene was not renamed. ${messageOf(error)}` }))
    return undefined
  }

  function onDone(by: 'key' | 'leaving') {
    if (by === 'key') viewport.focus()
    sceneNaming.setState({ isRenaming: false })
  }

  const button = (
    <Tip text="Rename the scene">
      <button type="button" className="button quiet" onClick={commands.get('scene.rename').run}>
        <span className="truncated">{name}</span>
      </button>
    </Tip>
  )
  return (
    <h1 className="scene-name">
      <title>{`${name} · Manyhands`}</title>
      {isRenaming ? (
        <Entry
          label="Name of the scene"
          value={name}
          maxLength={LIMITS.sceneNameLength}
          takesFocus
          onEnter={rename}
          onDone={onDone}
        />
      ) : isEditable ? (
        button
      ) : (
        <span className="truncated">{name}</span>
      )}
    </h1>
  )
}
