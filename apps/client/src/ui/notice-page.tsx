import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import './notice-page.css'

interface Props {
  icon: LucideIcon
  title: string
  action?: ReactNode
  children: ReactNode
}

export function NoticePage({ icon: Icon, title, action, children }: Props) {
  return (
    <main className="notice-page">
      <Icon />
      <h1>{title}</h1>
      <p className="muted">{children}</p>
      {action}
    </main>
  )
}

/** Without a fraction, the bar only shows that something is going on. */
export function LoadingPage({ fraction }: { fraction?: number }) {
  return (
    <main className="notice-page">
      <img src="favicon.svg" alt="" width={44} height={44} />
      <p className="muted">Opening the scene…</p>
      <progress aria-label="Opening the scene" value={fraction} />
    </main>
  )
}

export type ShowPage = (page: ReactNode) => void
