import { MonitorX } from 'lucide-react'
import { useEffect, useState } from 'react'
import { useEditor } from '../../kernel/use-editor.ts'
import './status.css'

/** A browser takes a page's WebGL context away when the graphics driver restarts or memory runs short. */
export function GraphicsBanner() {
  const { canvas } = useEditor().viewport
  const [isLost, setLost] = useState(() => canvas.getContext('webgl2')?.isContextLost())

  useEffect(() => {
    const stop = new AbortController()
    canvas.addEventListener('webglcontextlost', () => setLost(true), { signal: stop.signal })
    canvas.addEventListener('webglcontextrestored', () => setLost(false), { signal: stop.signal })
    return () => stop.abort()
  }, [canvas])

  if (!isLost) return null
  return (
    <div className="floating banner graphics-lost row" role="alert">
      <MonitorX className="problem" />
      <span>The browser has stopped drawing in 3D. Your edits are kept. Reload if the picture does not come back.</span>
      <button type="button" className="button" onClick={() => location.reload()}>
        Reload
      </button>
    </div>
  )
}
