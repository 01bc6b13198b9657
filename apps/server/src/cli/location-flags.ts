import { type Command, InvalidArgumentError } from 'commander'
import { flag } from './flag.ts'

/** Gives a command the fields of a `Location`. The two addresses are checked as they are opened, and never quoted. */
export const withLocationFlags = (command: Command) =>
  command
    .addOption(flag('--data <folder>', 'where scenes and models are kept').default('./data').argParser(notBlank))
    .addOption(flag('--database <url>', 'keep scenes in PostgreSQL: postgres://user:password@host/name'))
    .addOption(flag('--assets <url>', 'keep models in S3: s3://bucket/prefix?endpoint=…&region=…'))

export function notBlank(text: string) {
  if (text.trim() === '') throw new InvalidArgumentError('It must not be empty.')
  return text
}
