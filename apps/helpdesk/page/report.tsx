import { Icon } from './icon.tsx'
import { Prose } from './prose.tsx'
import { stages, useReport } from './use-report.ts'

const steps = ['Hand to a worker', 'Read the orders', 'Write the report']

export function Report({ channel }: { channel: string }) {
  const { report, start } = useReport(channel)
  const reached = report ? stages.indexOf(report.stage) : 0

  return (
    <aside className="report" aria-label="Order report">
      <h2>Order report</h2>
      <p className="aside">Finds the orders that need attention. It is written while you keep chatting.</p>
      <button disabled={!start} onClick={start}>
        {report ? 'Write a new report' : 'Write a report'}
      </button>
      {report?.error && <p className="notice error">{report.error}</p>}
      {report && !report.error && (
        <ol>
          {steps.map((step, at) => (
            <li key={step} className={at > reached ? 'later' : undefined}>
              <Icon name={at < reached ? 'check' : 'busy'} /> {step}
            </li>
          ))}
        </ol>
      )}
      {report?.text && <Prose text={report.text} />}
    </aside>
  )
}
