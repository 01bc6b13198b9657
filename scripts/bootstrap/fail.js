/**
 * Ends the script with a message for a person, and no stack trace.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message)
  process.exit(1)
}
