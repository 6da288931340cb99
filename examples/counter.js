// A bot for league.js. It plays what beats its opponent's last gesture.
import { gesturesOf, judge } from 'rpsls/rules'

/** It is called once for each match. */
export default function newStrategy(variant) {
  let theirLast = 'rock'
  return {
    choose: () => gesturesOf(variant).find((mine) => judge(variant, mine, theirLast).winner === 0),
    observe: (mine, theirs) => (theirLast = theirs),
  }
}
