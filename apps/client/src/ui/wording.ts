/** Such as “1 part” or “1,200 parts”. */
export const countOf = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))
