import { History, ListTree, type LucideIcon, MessageCircle, Package, SlidersVertical } from 'lucide-react'
import type { ComponentType } from 'react'
import { Inspector } from '../inspector/inspector.tsx'
import { Outliner } from '../outliner/outliner.tsx'
import { CommentsPanel } from '../review/comments/comments-panel.tsx'
import { HistoryPanel } from '../review/history-panel.tsx'
import { Shelf } from '../shelf/shelf.tsx'
import type { Side } from './docks.ts'

interface Panel {
  /** `openPanel` in docks.ts takes this, and the command `panel.<id>` is named after it. */
  id: string
  title: string
  icon: LucideIcon
  dock: Side
  /** Fills a flex column that scrolls. It is mounted only while its tab shows. */
  component: ComponentType
}

/** The tabs of both docks, in order. */
export const PANELS: readonly Panel[] = [
  { id: 'scene', title: 'Scene', icon: ListTree, dock: 'left', component: Outliner },
  { id: 'models', title: 'Models', icon: Package, dock: 'left', component: Shelf },
  { id: 'inspector', title: 'Inspector', icon: SlidersVertical, dock: 'right', component: Inspector },
  { id: 'history', title: 'History', icon: History, dock: 'right', component: HistoryPanel },
  { id: 'comments', title: 'Comments', icon: MessageCircle, dock: 'right', component: CommentsPanel },
]
