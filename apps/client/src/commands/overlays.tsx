import { useStore } from 'zustand'
import { ContextMenu } from './context-menu.tsx'
import { KeySheet } from './key-sheet.tsx'
import { overlay } from './overlay.ts'
import { Palette } from './palette.tsx'

export function Overlays() {
  const open = useStore(overlay)
  if (open.kind === 'context-menu') return <ContextMenu key={`${open.left} ${open.top}`} {...open} />
  if (open.kind === 'palette') return <Palette />
  return open.kind === 'keys' && <KeySheet />
}
