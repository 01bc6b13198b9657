import { useMutation, useQuery } from '@tanstack/react-query'
import { LoaderCircle, LogIn } from 'lucide-react'
import { Problem } from '../../ui/problem.tsx'
import { anonymous, type Errand, leaveForProvider } from './trip.ts'

export const useSignInOptions = () =>
  useQuery({ queryKey: ['sign-in'], queryFn: anonymous.signInOptions, staleTime: Infinity, gcTime: Infinity })

interface Props extends Errand {
  label?: string
  /** Beside a button that matters more. */
  isPlain?: boolean
  /** Without this, a failure is shown under the button. */
  onFailure?(error: Error): void
}

/** It is not there on a server that has no provider. */
export function SignInButton({ label = 'Sign in', isPlain, onFailure, ...errand }: Props) {
  const { data: options } = useSignInOptions()
  const { isPending, error, mutate } = useMutation({ mutationFn: () => leaveForProvider(errand), onError: onFailure })
  if (!options?.provider) return null
  return (
    <>
      <button
        type="button"
        className={isPlain ? 'button' : 'button primary'}
        aria-busy={isPending}
        onClick={() => isPending || mutate()}
      >
        {isPending ? <LoaderCircle className="spinning" /> : <LogIn />}
        {label}
      </button>
      {!onFailure && <Problem text={error?.message} />}
    </>
  )
}
