import { AiError } from '@troupe/core'

const preferred = ['Q4_K_M', 'Q8_0']
const partNumber = /-\d{5}-of-\d{5}(?=\.gguf$)/i

/** The files of one GGUF model among these, its first part first. Empty if there is no GGUF file. */
export function chooseGguf(model: string, files: string[], quantization?: string): string[] {
  // An `mmproj` file is a model's vision encoder, which is of no use alone.
  const candidates = files.filter((file) => /\.gguf$/i.test(file) && !/mmproj/i.test(file)).toSorted()
  const variants = Map.groupBy(candidates, (file) => file.replace(partNumber, ''))
  const names = [...variants.keys()]
  if (names.length === 0 && !quantization) return []
  const endingIn = (tag: string) => names.find((name) => endsWithTag(name, tag))
  const chosen = quantization
    ? endingIn(quantization)
    : names.length === 1
      ? names[0]
      : preferred.map(endingIn).find(Boolean)
  if (chosen) return variants.get(chosen)!
  throw new AiError(
    'config',
    names.length === 0
      ? `${model} has no GGUF files to choose from. Leave out ':${quantization}'.`
      : `${model} does not single out one of ${names.join(', ')}. Name the file, or on the hub add its quantization, as in 'owner/name:Q5_K_M'.`,
  )
}

function endsWithTag(name: string, tag: string): boolean {
  const [file, ending] = [`/${name}`.toLowerCase(), `${tag}.gguf`.toLowerCase()]
  return ['-', '.', '_', '/'].some((separator) => file.endsWith(separator + ending))
}
