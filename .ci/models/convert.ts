// Usage: node convert.ts FOLDER TARGET.gguf
import { converterFor } from '../../packages/local/src/convert/convert.ts'

const [folder, target] = process.argv.slice(2)
if (!folder || !target) throw new Error('Usage: node convert.ts FOLDER TARGET.gguf')
const convert = await converterFor(folder)
await convert(target, () => {})
