import { PanelLeft, PanelRight } from 'lucide-react'
import { Tabs } from 'radix-ui'
import { type KeyboardEvent, type PointerEvent, useRef } from 'react'
import { useStore } from 'zustand'
import type { Editor } from '../kernel/editor.ts'
import { changeDock, docks, type Side } from '../kernel/panels.ts'
import { useWatch } from '../kernel/use-editor.ts'
import './dock.css'

const WIDTH_PX = { least: 160, usual: 272, most: 560, step: 16 }

export function Dock({ side }: { side: Side }) {
  const { isOpen, tab, widthPx } = useStore(docks, (state) => state[side])
  const panels = useWatch(['commands'], (editor) =>
    editor.panels.all.filter(({ dock, isOffered }) => dock === side && (isOffered?.() ?? true)),
  )
  const shown = panels.find(({ id }) => id === tab) ?? panels[0]
  if (!isOpen || !shown) return null
  return (
    <Tabs.Root asChild value={shown.id} onValueChange={(id) => changeDock(side, { tab: id })}>
      <aside className="dock" data-side={side} aria-label={`The ${side} panel`} style={{ width: widthPx }}>
        <Tabs.List className="dock-tabs" data-count={panels.length}>
          {panels.map(({ id, title, icon: Icon, badge: Badge }) => (
            <Tabs.Trigger key={id} value={id} data-panel={id} aria-label={title}>
              <Icon />
              <span className="truncated">{title}</span>
              {Badge && <Badge />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        <Tabs.Content key={shown.id} className="dock-panel" value={shown.id} data-panel={shown.id} tabIndex={-1}>
          <shown.component />
        </Tabs.Content>
        <Resizer side={side} widthPx={widthPx} />
      </aside>
    </Tabs.Root>
  )
}

function Resizer({ side, widthPx = WIDTH_PX.usual }: { side: Side; widthPx: number | undefined }) {
  const edge = useRef<HTMLHRElement>(null)
  const resize = (px: number) =>
    changeDock(side, { widthPx: Math.round(Math.min(Math.max(px, WIDTH_PX.least), WIDTH_PX.most)) })

  function onPointerMove({ currentTarget, pointerId, clientX }: PointerEvent) {
    if (currentTarget.hasPointerCapture(pointerId)) resize(side === 'left' ? clientX : innerWidth - clientX)
  }

  function onKeyDown(event: KeyboardEvent) {
    const rightward = { ArrowLeft: -1, ArrowRight: 1 }[event.key]
    if (!rightward) return
    event.preventDefault()
    const shownPx = edge.current?.parentElement?.offsetWidth ?? widthPx
    resize(shownPx + rightward * (side === 'left' ? WIDTH_PX.step : -WIDTH_PX.step))
  }

  return (
    <hr
      ref={edge}
      className="dock-edge"
      tabIndex={0}
      aria-label={`Width of the ${side} panel`}
      aria-orientation="vertical"
      aria-valuemin={WIDTH_PX.least}
      aria-valuemax={WIDTH_PX.most}
      aria-valuenow={widthPx}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
      onDoubleClick={() => changeDock(side, { widthPx: undefined })}
    />
  )
}

export function installDockCommands({ commands, panels }: Editor) {
  for (const { id, title, icon, dock, isOffered } of panels.all) {
    commands.add({
      id: `panel.${id}`,
      title,
      icon,
      isEnabled: isOffered,
      run: () => changeDock(dock, { isOpen: true, tab: id }),
    })
  }
  commands.add(
    { id: 'dock.left', title: 'Left panel', icon: PanelLeft, keys: ['['], ...toggle('left') },
    { id: 'dock.right', title: 'Right panel', icon: PanelRight, keys: [']'], ...toggle('right') },
  )
}

function toggle(side: Side) {
  const isActive = () => docks.getState()[side].isOpen
  return { isActive, run: () => changeDock(side, { isOpen: !isActive() }) }
}
