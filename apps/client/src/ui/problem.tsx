/** Why something that was asked for did not happen, read out as it appears. Without a text it shows nothing. */
export function Problem({ text }: { text: string | undefined }) {
  if (!text) return null
  return (
    <p className="problem" role="alert">
      {text}
    </p>
  )
}
