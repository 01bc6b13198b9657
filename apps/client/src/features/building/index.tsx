import { Plus } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { ButtonMenu, CommandGroups, Submenu } from '../../kernel/command-menus.tsx'
import type { Editor } from '../../kernel/editor.ts'
import { installAdding } from './adding.ts'
import { ArrangeMenu } from './arrange-menu.tsx'
import { installArranging } from './arranging.ts'
import { installClipboard } from './clipboard.ts'
import { installEditing } from './editing.ts'
import { installMirroring } from './mirroring.ts'
import { installNudging } from './nudging.ts'
import { installSkewing } from './skewing.ts'
import { installStructuring } from './structuring.ts'

/** Adding, copying, grouping, arranging and undoing. */
export function activate(editor: Editor) {
  installAdding(editor)
  installEditing(editor)
  installClipboard(editor)
  installStructuring(editor)
  installArranging(editor)
  installSkewing(editor)
  installMirroring(editor)
  installNudging(editor)
  editor.overlays.add(
    { slot: 'toolbar', order: 10, component: AddTools },
    { slot: 'toolbar', order: 30, component: ArrangeTools },
  )
}

function AddTools() {
  const face = (
    <>
      <Plus />
      <span className="spare">Add</span>
    </>
  )
  return (
    <div className="tool-group">
      <ButtonMenu title="Add" face={face}>
        <CommandGroups groups={['add']} />
        <Submenu title="Gameplay">
          <CommandGroups groups={['gameplay', 'component']} />
        </Submenu>
        <DropdownMenu.Separator />
        <CommandGroups groups={['import']} />
      </ButtonMenu>
    </div>
  )
}

function ArrangeTools() {
  return (
    <div className="tool-group">
      <ArrangeMenu />
      <span className="spare">
        <CommandButton id="arrange.drop" />
      </span>
    </div>
  )
}
