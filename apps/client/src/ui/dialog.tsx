import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import './floating.css'

interface Props {
  title: string
  description: string
  trigger: ReactElement
  children: ReactNode
}

export function Dialog({ title, description, trigger, children }: Props) {
  return (
    <Radix.Root>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop">
          <Radix.Content className="floating dialog stack">
            <header className="row">
              <Radix.Title className="grow truncated">{title}</Radix.Title>
              <Radix.Close className="button quiet" aria-label="Close">
                <X />
              </Radix.Close>
            </header>
            <Radix.Description className="muted">{description}</Radix.Description>
            {children}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
