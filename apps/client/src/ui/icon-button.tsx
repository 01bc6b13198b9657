import type { LucideIcon } from 'lucide-react'
import type { ComponentProps } from 'react'
import { Tip } from './tip.tsx'

export function IconButton({
  label,
  icon: Icon,
  ...button
}: ComponentProps<'button'> & { label: string; icon: LucideIcon }) {
  return (
    <Tip text={label}>
      <button type="button" className="button quiet" aria-label={label} {...button}>
        <Icon />
      </button>
    </Tip>
  )
}
