// Written by `pnpm arena fit` from 409 games. Do not edit.
//
// The games are from Erik Brockbank and Edward Vul, "Repeated rock, paper, scissors play reveals
// limits in adaptive sequential behavior", Cognitive Psychology 151 (2024). CC0 1.0.

/** The two weights that each predictor starts with against a person, in hundredths. */
// prettier-ignore
export const PRIORS: readonly number[] = [
  36, -14, -14, -7, 6, -3, 11, 11, 47, 4, -6, -4, 3, -23, 4, 27, 27, 11, 7, -15, -6, -5, 29, -9, 1,
  2, 39, 10, 0, -5, 4, 2, 46, -3, -11, 13, 35, 0, 8, 8, -26, 0, 94, -5, -11, 9, 33, 0, 40, 7, -4,
  7, 1, 3, -2, -5, -10, 17, 22, 2, 22, -4, 59, 6, -33, -5, 14, 7, 1, 18, 27, 0, -3, 0, 6, -2, -7,
  -1, 10, -1, -8, 1, 13, 2, -6, -3, 1, 1, 7, 1, 0, 2, 3, -2, -2, -3, -8, 6, 9, 1, -1, 8, 3, 6, -6,
  10, 11, -3, -10, 19, -7, -5, 2, -5, 3, 1, -1, -3, 6, 2, -3, 0, 8, -1, 1, -1, -7, 1, 0, -2, -3, 2,
  8, -1, -9, 0, -7, -1, -18, 1, -19, 1, -22, 0, -1, 0, -5, 6, -2, 6, 2, 8, -10, -1, -7, -5, -1, 7,
  5, 16, -3, -4, -24, -4
]
