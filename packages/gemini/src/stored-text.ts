/**
 * A metadata value as a store keeps it and a filter asks for it. Gemini has no booleans. In Google's filter language an
 * asterisk is a wildcard even between quotes, with no documented escape, so it is spelled `%2A` on both sides.
 */
export const storedText = (value: string | boolean): string =>
  String(value).replace(/\*|%(?=2A|25)/g, (found) => (found === '*' ? '%2A' : '%25'))
