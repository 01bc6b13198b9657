/** PostgreSQL refuses text with a NUL, and SQLite cuts it short. One in a name must not keep an edit from being saved. */
export const storable = (value: unknown) => (typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value)
