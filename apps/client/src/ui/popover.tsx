import { Popover as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import { Tip } from './tip.tsx'

export function Popover({ title, trigger, children }: { title: string; trigger: ReactElement; children: ReactNode }) {
  return (
    <Radix.Root>
      <Tip text={title}>
        <Radix.Trigger asChild aria-label={title}>
          {trigger}
        </Radix.Trigger>
      </Tip>
      <Radix.Portal>
        <Radix.Content className="floating popover stack" aria-label={title} sideOffset={10} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}
