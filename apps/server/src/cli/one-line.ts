import { printable } from './remote.ts'

/** An error may quote what was typed, and an address that was typed may hold a password. */
export const oneLine = (message: string) =>
  printable(message.trim())
    .replace(/(:\/\/|[\s'=])(?!user:password@)[^\s':/]*:(?!\/\/| ).*@/, '$1…@')
    .replace(/(password=)[^&'\s]*/gi, '$1…')
