/** One number for each gesture, in the order of `Game.gestures`. */
export type Vector = number[]

/** Shares that favour the high scores: the sharper, the more so. */
export function softmax(scores: Vector, sharpness = 1): Vector {
  let top = -Infinity
  for (const score of scores) top = Math.max(top, score)
  let total = 0
  const shares: Vector = []
  for (const score of scores) {
    const amount = Math.exp(sharpness * (score - top))
    shares.push(amount)
    total += amount
  }
  for (let at = 0; at < shares.length; at++) shares[at] = (shares[at] ?? 0) / total
  return shares
}

/** The sum of some vectors, each times its weight. */
export function blend(vectors: Vector[], weights: number[]): Vector {
  const sum: Vector = []
  for (let cell = 0; cell < (vectors[0]?.length ?? 0); cell++) {
    let total = 0
    for (let at = 0; at < vectors.length; at++)
      total += (weights[at] ?? 0) * (vectors[at]?.[cell] ?? 0)
    sum.push(total)
  }
  return sum
}
