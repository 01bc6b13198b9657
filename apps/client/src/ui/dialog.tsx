import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import './floating.css'
import { useFocusReturn } from './use-focus-return.ts'

interface Props {
  title: string
  description: string
  /** Without one, the dialog is open for as long as it is rendered. */
  trigger?: ReactElement
  onClose?(): void
  size?: 'small' | 'wide'
  children: ReactNode
}

export function Dialog({ title, description, trigger, onClose, size, children }: Props) {
  const returnFocus = useFocusReturn()
  return (
    <Radix.Root open={trigger ? undefined : true} onOpenChange={(isOpen) => isOpen || onClose?.()}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop">
          <Radix.Content
            className="floating dialog stack"
            data-size={size}
            onCloseAutoFocus={trigger ? undefined : returnFocus}
          >
            <Radix.Title className="truncated">{title}</Radix.Title>
            <Radix.Description className="muted">{description}</Radix.Description>
            {children}
            {/* Last, so that the focus starts on what the dialog is for. */}
            <Radix.Close className="button quiet dialog-close" aria-label="Close">
              <X />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}
