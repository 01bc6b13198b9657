import { LIMITS } from '@manyhands/protocol'
import { update } from '@manyhands/scene'
import { Eye, Layers, Lock, MousePointerClick } from 'lucide-react'
import { CommandButton } from '../commands/command-controls.tsx'
import { canEdit } from '../editor/editor.ts'
import { runEdit } from '../editor/edits.ts'
import { KINDS } from '../editor/kinds.ts'
import { useEditor, useWatch } from '../editor/use-editor.ts'
import { heldInSelection } from '../selection/selection.ts'
import { EmptyState } from '../ui/empty-state.tsx'
import { reasonOf } from '../ui/toasts.ts'
import { ContentSection } from './content-section.tsx'
import './inspector.css'
import { InspectorEntry } from './inspector-entry.tsx'
import { PropertiesSection } from './properties-section.tsx'
import { TransformSection } from './transform-section.tsx'
import { useRedraw } from './use-redraw.ts'
import { type Subject, shared } from './values.ts'

export function Inspector() {
  const { selection, isEditable, isPreviewing } = useWatch((editor) => ({
    selection: editor.state.getState().selection,
    isEditable: canEdit(editor),
    isPreviewing: editor.state.getState().isPreviewing,
  }))
  const holder = useWatch((editor) => heldInSelection(editor)?.holder)
  useRedraw('change')

  const ids = [...selection]
  if (ids.length === 0) {
    return (
      <EmptyState icon={MousePointerClick} title="Nothing selected">
        Click something in the viewport, or in the scene’s tree.
      </EmptyState>
    )
  }
  const subject = { ids, isReadOnly: !isEditable || holder !== undefined }
  return (
    // What was half typed or half dragged for one selection must not land on the next.
    <div key={`${ids.length} ${ids.at(-1)}`} className="inspector">
      <NameSection {...subject} />
      {isPreviewing && (
        <p className="inspector-note row">
          <Eye />
          <span className="grow">These are the present values, not the checkpoint’s.</span>
        </p>
      )}
      {holder && (
        <p className="inspector-note row">
          <Lock color={holder.color} />
          <span className="grow">
            Read-only: held by <b style={{ color: holder.color }}>{holder.name}</b>
          </span>
        </p>
      )}
      <TransformSection {...subject} />
      <ContentSection {...subject} />
      <PropertiesSection {...subject} />
    </div>
  )
}

function NameSection({ ids, isReadOnly }: Subject) {
  const editor = useEditor()
  const { room } = editor
  const kind = shared(ids, (id) => room.scene.value('contents', id)?.kind)
  const { icon: Icon, title } = kind ? KINDS[kind] : { icon: Layers, title: `${ids.length.toLocaleString()} entities` }
  return (
    <section aria-label="Entity">
      <div className="section-head row">
        <Icon className="muted" />
        <h2 className="grow truncated">
          {title} {kind && ids.length > 1 && <span className="muted">× {ids.length.toLocaleString()}</span>}
        </h2>
        {!isReadOnly && (
          <div>
            <CommandButton id="entity.pin" />
            <CommandButton id="entity.hide" />
          </div>
        )}
      </div>
      <div className="name-field">
        <InspectorEntry
          label="Name"
          placeholder="No name"
          value={shared(ids, (id) => room.scene.value('names', id) ?? '')}
          maxLength={LIMITS.entityNameLength}
          readOnly={isReadOnly}
          onEnter={(text) =>
            reasonOf(
              runEdit(
                editor,
                ids.map((id) => update(id, { name: text.trim() })),
              ),
            )
          }
        />
      </div>
    </section>
  )
}
