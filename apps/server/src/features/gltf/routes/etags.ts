/** A proxy that compresses an answer marks its tag as weak. */
export const isAmong = (etag: string, header = '') =>
  header.split(',').some((offered) => ['*', etag].includes(offered.trim().replace(/^W\//, '')))
