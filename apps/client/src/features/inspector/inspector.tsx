import { LIMITS, shownName } from '@manyhands/protocol'
import { update } from '@manyhands/scene'
import { Layers, Lock, MousePointerClick } from 'lucide-react'
import { useStore } from 'zustand'
import { CommandButton } from '../../kernel/command-controls.tsx'
import { reasonOf, runEdit } from '../../kernel/edits.ts'
import { KINDS } from '../../kernel/kinds.ts'
import type { Subject } from '../../kernel/registries.ts'
import { heldInSelection } from '../../kernel/selection.ts'
import { useCanEdit, useEditor, useWatch } from '../../kernel/use-editor.ts'
import { EmptyState } from '../../ui/empty-state.tsx'
import { InspectorEntry } from './inspector-entry.tsx'
import { Overridable } from './overridable.tsx'
import { useRedraw } from './use-redraw.ts'
import { shared } from './values.ts'
import './inspector.css'

export function Inspector() {
  const { inspectorSections, state } = useEditor()
  const selection = useStore(state, ({ selection }) => selection)
  const isEditable = useCanEdit()
  const holder = useHolder()
  useRedraw('change')

  const ids = [...selection]
  const sections = inspectorSections.all.filter(({ isForScene = false }) => isForScene === (ids.length === 0))
  const subject = { ids, isReadOnly: !isEditable || holder !== undefined }
  return (
    // What was half typed or half dragged for one selection must not land on the next.
    <div key={`${ids.length} ${ids.at(-1)}`} className="inspector">
      {ids.length === 0 && (
        <EmptyState icon={MousePointerClick} title="Nothing selected">
          Click something in the viewport, or in the scene’s tree.
        </EmptyState>
      )}
      {sections.map(({ order, component: Section }) => (
        <Section key={order} {...subject} />
      ))}
    </div>
  )
}

const useHolder = () => useWatch(['state', 'scene', 'drags', 'people'], (editor) => heldInSelection(editor)?.holder)

export function HolderNote() {
  const holder = useHolder()
  if (!holder) return null
  return (
    <p className="inspector-note row">
      <Lock color={holder.color} />
      <span className="grow">
        Read-only: held by <b style={{ color: holder.color }}>{shownName(holder)}</b>
      </span>
    </p>
  )
}

export function NameSection({ ids, isReadOnly }: Subject) {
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
      <Overridable ids={ids} map="names">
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
      </Overridable>
    </section>
  )
}
