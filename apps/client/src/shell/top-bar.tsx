import { LIMITS, type Role } from '@manyhands/protocol'
import { LayoutGrid, Menu, TextCursorInput } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import type { ReactNode } from 'react'
import { createStore, useStore } from 'zustand'
import { HOME_URL } from '../kernel/address.ts'
import { CommandButton } from '../kernel/command-controls.tsx'
import { ButtonMenu, CommandGroups, CommandItem, Submenu } from '../kernel/command-menus.tsx'
import { sectionsOf } from '../kernel/command-sections.ts'
import { canEdit, type Editor } from '../kernel/editor.ts'
import { SlotContents } from '../kernel/slot.tsx'
import { useEditor, useWatch } from '../kernel/use-editor.ts'
import { Entry } from '../ui/entry.tsx'
import { Tip } from '../ui/tip.tsx'
import { messageOf } from '../ui/wording.ts'

const BADGES: Partial<Record<Role, string>> = { viewer: 'View only', commenter: 'Can comment' }

export function TopBar() {
  const badge = useWatch(['status'], ({ room }) => BADGES[room.role])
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
      <SlotContents slot="top-status" />
      <span className="grow" />
      <SlotContents slot="top-people" />
      <div className="top-buttons">
        <CommandButton id="help.palette" />
        <CommandButton id="dock.left" />
        <CommandButton id="dock.right" />
      </div>
      <SlotContents slot="top-actions" />
    </header>
  )
}

function SceneName() {
  const { http, sceneId, viewport, commands } = useEditor()
  const { name, isEditable } = useWatch(['state', 'status'], (editor) => ({
    name: editor.room.name,
    isEditable: canEdit(editor),
  }))
  const { isRenaming } = useStore(sceneNaming)

  function rename(text: string) {
    if (!text.trim()) return 'A scene needs a name.'
    return http.renameScene(sceneId, text.trim()).then(
      () => undefined,
      (error) => `Not renamed. ${messageOf(error)}`,
    )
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

/** Whether the scene's name in the top bar is a field. */
const sceneNaming = createStore(() => ({ isRenaming: false }))

export function installSceneCommands(editor: Editor) {
  editor.commands.add(
    { id: 'scene.home', title: 'Go to all scenes', icon: LayoutGrid, run: () => location.assign(HOME_URL) },
    {
      id: 'scene.rename',
      title: 'Rename the scene',
      icon: TextCursorInput,
      isEnabled: () => canEdit(editor),
      run: () => sceneNaming.setState({ isRenaming: true }),
    },
  )
}

/** Every command there is. */
function MainMenu({ children }: { children: ReactNode }) {
  const { commands } = useEditor()
  return (
    <ButtonMenu title="Main menu" face={children}>
      <CommandItem id="help.palette" />
      <DropdownMenu.Separator />
      {sectionsOf(commands).map(({ title, groups }) => (
        <Submenu key={title} title={title}>
          <CommandGroups groups={groups} hasFullTitles={groups.length > 1} />
        </Submenu>
      ))}
    </ButtonMenu>
  )
}
