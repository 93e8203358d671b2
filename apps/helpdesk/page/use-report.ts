import type { NumberedEvent } from '@troupe/ai'
import { useEffect, useState } from 'react'
import { io } from 'socket.io-client'
import { api, type Message } from './api.ts'

export const stages = ['queued', 'reading', 'writing', 'done'] as const

export interface ReportState {
  stage: (typeof stages)[number]
  text: string
  error?: string
  /** Set while all of a run's events have been seen. Otherwise its text is fetched when it ends. */
  runId?: string
}

function stateOf({ parts, metadata }: Message): ReportState {
  if (metadata?.status === 'running') return { stage: parts.length > 0 ? 'writing' : 'reading', text: '' }
  const text = parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n')
  return { stage: 'done', text, error: metadata?.error }
}

function advance(report: ReportState | undefined, event: NumberedEvent): ReportState | undefined {
  if (event.type === 'start') return { stage: 'reading', text: '', runId: event.runId }
  if (event.type === 'error') return { stage: 'done', text: '', error: event.message }
  if (report?.runId !== event.runId) return report
  if (event.type === 'tool-result') return { ...report, stage: 'writing' }
  if (event.type === 'text-delta') return { ...report, text: report.text + event.text }
  return report
}

/** The latest report, which a worker writes and socket.io brings. */
export function useReport(channel: string) {
  const [report, setReport] = useState<ReportState>()
  const [isListening, setListening] = useState(false)
  const fail = ({ message }: Error) => setReport({ stage: 'done', text: '', error: message })

  useEffect(() => {
    const catchUp = () =>
      api<Message | null>('/reports/latest').then((latest) => setReport(latest ? stateOf(latest) : undefined), fail)
    const socket = io({ transports: ['websocket'] })
    socket.on('connect', () => {
      socket.emit('join', channel, (hasJoined: boolean) => void catchUp().then(() => setListening(hasJoined)))
    })
    socket.on('disconnect', () => setListening(false))
    socket.on('troupe', (event: NumberedEvent) => {
      if (event.type === 'finish') void catchUp()
      else setReport((current) => advance(current, event))
    })
    return () => void socket.close()
  }, [channel])

  function start() {
    setReport({ stage: 'queued', text: '' })
    api('/reports', { method: 'POST' }).catch(fail)
  }
  return { report, start: isListening && (!report || report.stage === 'done') ? start : undefined }
}
