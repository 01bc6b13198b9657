import { Box } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import type { HomeScene } from './scene-list.ts'

/** An `<img>` cannot send a token, so the picture is fetched, once it has been scrolled to. */
export function Thumbnail({ scene: { id, http, hasThumbnail } }: { scene: HomeScene }) {
  const frame = useRef<HTMLDivElement>(null)
  const [image, setImage] = useState<Blob>()
  const [url, setUrl] = useState<string>()

  useEffect(() => {
    if (!hasThumbnail || image || !frame.current) return
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return
      observer.disconnect()
      // Without it, the card keeps its placeholder.
      http.downloadThumbnail(id).then(setImage, () => {})
    })
    observer.observe(frame.current)
    return () => observer.disconnect()
  }, [id, http, hasThumbnail, image])

  useEffect(() => {
    if (!image) return
    const made = URL.createObjectURL(image)
    setUrl(made)
    return () => URL.revokeObjectURL(made)
  }, [image])

  return (
    <div ref={frame} className="thumbnail">
      {url ? <img src={url} alt="" /> : <Box />}
    </div>
  )
}
