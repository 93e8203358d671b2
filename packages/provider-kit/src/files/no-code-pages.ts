/** The detector's models would add 700 KB to an edge bundle, so there a file's code page has to be stated. */
export const likelyEncodings = (_sample: Uint8Array): string[] => []
