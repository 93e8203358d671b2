export const dimensions = 384

const topics = 200
const latentDimensions = 24

/**
 * Gives the same vectors at each run. Like real embeddings, they gather around topics and vary in few directions;
 * uniform noise would leave an index nothing to find.
 */
export function sampleVectors(): () => number[] {
  let seed = 1
  const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647
  const noise = (length: number) => Array.from({ length }, () => random() - 0.5)
  const centres = Array.from({ length: topics }, () => noise(latentDimensions))
  const projection = Array.from({ length: dimensions }, () => noise(latentDimensions))

  return () => {
    const latent = centres[Math.floor(random() * topics)]!.map((value) => value + random() - 0.5)
    return projection.map((weights) =>
      Number(weights.reduce((sum, weight, at) => sum + weight * latent[at]!, 0).toFixed(4)),
    )
  }
}
