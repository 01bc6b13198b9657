import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'

export function EmptyState({ icon: Icon, title, children }: { icon: LucideIcon; title: string; children: ReactNode }) {
  return (
    <div className="empty-state">
      <Icon />
      <b>{title}</b>
      <p className="muted">{children}</p>
    </div>
  )
}
