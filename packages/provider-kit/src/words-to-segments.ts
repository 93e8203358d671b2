import type { TranscriptSegment } from '@troupe/core'

const pauseSeconds = 1
const sentenceEnd = /[.!?…。！？؟।]["'”’»)\]]*\s*$/u

/**
 * Cuts a transcript into segments at each new sentence, speaker or pause. `words` are its timed words in order; the
 * text is taken from the transcript, so it keeps the spacing and punctuation of any language.
 */
export function wordsToSegments(transcript: string, words: TranscriptSegment[]): TranscriptSegment[] {
  const spans: (Omit<TranscriptSegment, 'text'> & { from: number })[] = []
  let previous = { from: 0, to: 0 }
  for (const { text, start, end, speaker } of words) {
    const at = transcript.indexOf(text, previous.to)
    if (at === -1 || !text.trim()) continue
    // An opening mark, such as ¿, belongs to the word that follows it.
    const from = previous.to + (/^.*\s/s.exec(transcript.slice(previous.to, at))?.[0].length ?? at - previous.to)
    const span = spans.at(-1)
    const paused = start !== undefined && span?.end !== undefined && start - span.end >= pauseSeconds
    if (!span || span.speaker !== speaker || paused || sentenceEnd.test(transcript.slice(previous.from, from))) {
      spans.push({ from: span ? from : 0, start, end, speaker })
    } else span.end = end ?? span.end
    previous = { from, to: at + text.length }
  }
  return spans.map(({ from, ...timing }, index) => ({
    text: transcript.slice(from, spans[index + 1]?.from).trim(),
    ...timing,
  }))
}
