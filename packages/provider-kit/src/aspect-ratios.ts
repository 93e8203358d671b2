/** The ratio of width to height for each `aspect` of an image. */
export const aspectRatios = { square: '1:1', portrait: '2:3', landscape: '3:2' } as const
