/** Control characters from a model could redraw or reorder the screen, and with it what the user is asked to approve. */
export const printable = (text: string) => text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '')
