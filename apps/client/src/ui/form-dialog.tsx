import { useMutation } from '@tanstack/react-query'
import { LoaderCircle } from 'lucide-react'
import type { ReactElement, ReactNode, SyntheticEvent } from 'react'
import { createStore, useStore } from 'zustand'
import { Dialog } from './dialog.tsx'
import { Problem } from './problem.tsx'

const shown = createStore<{ dialog?: ReactElement }>(() => ({}))

/** Opens a dialog from outside React, as a command does. It takes the place of any other that was opened this way. */
export const showDialog = (dialog: ReactElement) => shown.setState({ dialog })

export const closeDialog = () => shown.setState({ dialog: undefined })

export const ShownDialog = () => useStore(shown).dialog

interface Props {
  title: string
  description: string
  /** On the button that sends it. */
  verb: string
  isReady?: boolean
  isDestructive?: boolean
  size?: 'small'
  onSubmit(): Promise<unknown>
  children?: ReactNode
}

/** It closes once its request has succeeded. Otherwise it says why not, and keeps what was entered. */
export function FormDialog({
  title,
  description,
  verb,
  isReady = true,
  size,
  isDestructive,
  onSubmit,
  children,
}: Props) {
  const { isPending, error, mutate: send } = useMutation({ mutationFn: onSubmit, onSuccess: closeDialog })
  function submit(event: SyntheticEvent) {
    event.preventDefault()
    if (isReady && !isPending) send()
  }
  return (
    <Dialog title={title} description={description} size={size} onClose={closeDialog}>
      <form className="stack dialog-form" onSubmit={submit}>
        {children}
        <Problem text={error?.message} />
        <footer className="row">
          <button type="button" className="button" onClick={closeDialog}>
            Cancel
          </button>
          <button
            type="submit"
            className={isDestructive ? 'button danger' : 'button primary'}
            disabled={!isReady}
            aria-busy={isPending}
          >
            {isPending && <LoaderCircle className="spinning" />}
            {verb}
          </button>
        </footer>
      </form>
    </Dialog>
  )
}
