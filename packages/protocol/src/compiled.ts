import { z } from 'zod'

/**
 * The same schema as generated code, for one that runs on every value. It is made at first use, by when a page whose
 * policy forbids `eval` has said so: there it stays as it is.
 */
export function compiled<Schema extends z.ZodType>(schema: Schema): () => Schema {
  let made: Schema | undefined
  return () => {
    made ??= z.config().jitless ? schema : z.compile(schema)
    return made
  }
}
