import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

export const officePath = (name) => fileURLToPath(new URL(`../../../../test-fixtures/office/${name}`, import.meta.url))
export const officeBytes = (name) => readFileSync(officePath(name))

const cars = [
  ['BMW', 'Größe', 'Preis', 'Notiz'],
  ['Müller, Jörg', 'groß', '3,50 €', '„schön“ – für Händler'],
  ['Hélène', 'très petit', '12,00 €', 'café; crème'],
]
const table = (rows, separator) =>
  rows.map((row) => `${row.map((cell) => (cell.includes(separator) ? `"${cell}"` : cell)).join(separator)}\n`).join('')

/** Each CSV file, with the text that LibreOffice was given. */
export const tables = [
  ['cars.utf-8.comma.csv', table(cars, ',')],
  ['cars.utf-16.tab.csv', table(cars, '\t')],
  ['cars.windows-1252.comma.csv', table(cars, ',')],
  ['cars.windows-1252.semicolon.csv', table(cars, ';')],
  ['customers-pl.windows-1250.semicolon.csv', 'Imię;Miasto;Uwagi\nMałgorzata;Łódź;stały klient z Gdańska\n'],
  ['customers-ru.windows-1251.semicolon.csv', 'Имя;Город;Заметка\nИван Петров;Москва;постоянный покупатель\n'],
  ['customers-ja.shift_jis.comma.csv', '名前,都市,メモ\n田中さくら,東京,いつもありがとうございます\n'],
]

const openXml = 'application/vnd.openxmlformats-officedocument'

/** Each document, with its media type. */
export const documents = [
  ['report.docx', `${openXml}.wordprocessingml.document`],
  ['cars.xlsx', `${openXml}.spreadsheetml.sheet`],
  ['slides.pptx', `${openXml}.presentationml.presentation`],
  ['report.doc', 'application/msword'],
  ['cars.xls', 'application/vnd.ms-excel'],
  ['report.odt', 'application/vnd.oasis.opendocument.text'],
  ['cars.ods', 'application/vnd.oasis.opendocument.spreadsheet'],
]
