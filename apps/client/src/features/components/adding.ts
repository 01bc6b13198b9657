import { add, withBorrowed } from '@manyhands/scene'
import { Route, Zap } from 'lucide-react'
import { canEdit, type Editor } from '../../kernel/editor.ts'
import { iconOfType } from '../../kernel/marker-icons.tsx'
import { addInView } from '../building/adding.ts'
import { showTypes } from '../markers/visibility.tsx'
import { type OfferedType, offeredTypes } from './offered-types.ts'
import { PATH_TOOL, pathTool } from './path-tool.ts'

const TRIGGER_M = 2

/** Puts triggers, paths and each of the team's types in Add. */
export function installAdding(editor: Editor) {
  const { commands, tools, room, placeables } = editor
  const isEnabled = () => canEdit(editor)
  commands.add(
    {
      id: 'gameplay.trigger',
      title: 'Trigger',
      icon: Zap,
      order: -1,
      isEnabled,
      run() {
        showTypes(editor, ['trigger'], true)
        addInView(editor, { title: 'Trigger', content: { kind: 'box' }, height: TRIGGER_M / 2 }, (entity) =>
          add({ ...entity, shape: { size: [TRIGGER_M, TRIGGER_M, TRIGGER_M] }, components: { trigger: {} } }),
        )
      },
    },
    {
      id: 'gameplay.path',
      title: 'Path',
      icon: Route,
      order: -1,
      isEnabled,
      run() {
        showTypes(editor, ['path'], true)
        if (tools.current.name !== PATH_TOOL) tools.toggle(pathTool(editor))
      },
    },
  )

  const listTypes = () =>
    commands.offer(
      'gameplay.type',
      offeredTypes(editor).map((type) => ({
        id: `gameplay.type-${type.id}`,
        title: type.name,
        icon: iconOfType(type),
        isEnabled,
        run: () => addMarker(editor, type),
      })),
    )
  room.scene.onChange(({ componentTypes }) => componentTypes.size > 0 && listTypes())
  placeables.libraries.subscribe(listTypes)
  listTypes()
}

function addMarker(editor: Editor, { id, name, borrowed }: OfferedType) {
  showTypes(editor, [id], true)
  addInView(editor, { title: name, content: { kind: 'group' }, height: 0 }, (entity) =>
    withBorrowed(borrowed, add({ ...entity, components: { [name]: {} } })),
  )
}
