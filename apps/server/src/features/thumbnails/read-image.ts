export interface ImageHeader {
  type: 'image/png' | 'image/jpeg' | 'image/webp'
  width: number
  height: number
}

/** What a whole PNG, JPEG or WebP file says of itself. Its pixels are not decoded. */
export function readImageHeader(file: Buffer): ImageHeader | undefined {
  try {
    const header = readPng(file) ?? readJpeg(file) ?? readWebp(file)
    return header && header.width > 0 && header.height > 0 ? header : undefined
  } catch (error) {
    // The file ends in the middle of its header.
    if (error instanceof RangeError) return undefined
    throw error
  }
}

const says = (file: Buffer, at: number, text: string) => file.toString('latin1', at, at + text.length) === text

function readPng(file: Buffer): ImageHeader | undefined {
  if (!says(file, 0, '\x89PNG\r\n\x1a\n\0\0\0\rIHDR') || !says(file, file.length - 8, 'IEND')) return undefined
  return { type: 'image/png', width: file.readUInt32BE(16), height: file.readUInt32BE(20) }
}

/** Baseline, extended and progressive: those that browsers show. */
const JPEG_FRAME_MARKERS = [0xc0, 0xc1, 0xc2]

function readJpeg(file: Buffer): ImageHeader | undefined {
  if (!says(file, 0, '\xff\xd8') || !says(file, file.length - 2, '\xff\xd9')) return undefined
  for (let at = 2; file[at] === 0xff; at += 2 + file.readUInt16BE(at + 2)) {
    if (!JPEG_FRAME_MARKERS.includes(file.readUInt8(at + 1))) continue
    return { type: 'image/jpeg', width: file.readUInt16BE(at + 7), height: file.readUInt16BE(at + 5) }
  }
  return undefined
}

function readWebp(file: Buffer): ImageHeader | undefined {
  if (!says(file, 0, 'RIFF') || !says(file, 8, 'WEBP') || file.readUInt32LE(4) + 8 !== file.length) return undefined
  const type = 'image/webp'
  const low14 = (bits: number) => bits & 0x3fff
  if (says(file, 12, 'VP8X')) return { type, width: file.readUIntLE(24, 3) + 1, height: file.readUIntLE(27, 3) + 1 }
  if (says(file, 12, 'VP8 ')) return { type, width: low14(file.readUInt16LE(26)), height: low14(file.readUInt16LE(28)) }
  if (!says(file, 12, 'VP8L')) return undefined
  const size = file.readUInt32LE(21)
  return { type, width: low14(size) + 1, height: low14(size >>> 14) + 1 }
}
