import { expect, test } from 'vitest'
import { DAILY_ROUNDS, DAILY_VARIANT, dailyGesture, dailyQuirk } from './daily.ts'
import { urgesOf } from './quirk.ts'

const FIRST_DAY = Date.UTC(2027, 0, 1) / 86_400_000
const days = (length) => Array.from({ length }, (_, at) => FIRST_DAY + at)

function matchOn(day) {
  const past = []
  while (past.length < DAILY_ROUNDS) {
    const theirs = ['rock', 'spock', 'spock', 'paper', 'lizard'][past.length % 5]
    past.push({ own: dailyGesture(day, past), theirs })
  }
  return past
}

test('a day gives the same habit and the same throws in every version', () => {
  const letters = (day) => matchOn(day).map(({ own }) => (own === 'spock' ? 'k' : own[0]))
  expect(
    days(10).map((day) => `${Object.values(dailyQuirk(day)).join(' ')}: ${letters(day).join('')}`),
  ).toMatchInlineSnapshot(`
    [
      "copy 2: psrkkpllkkplkkkplrkk",
      "moods lizard scissors spock: kllllkllllklkkslsssl",
      "loop lizard,rock,spock: krklsklrklrklrklrslr",
      "guess repeat: pkplssplllrppllrprks",
      "loop scissors,lizard,rock,spock: slrkkppkslrkslrkslrk",
      "moods paper spock lizard: kpprkkpppllklpllrklp",
      "guess counter: rlkrlksprlkspsprlksl",
      "grudge beat: sppppsppppppppprrppp",
      "loop lizard,scissors,rock: lsrlsrrkrlsrlsrlsrls",
      "favourite paper: pppprppppppppppppspp",
    ]
  `)
})

test('any fortnight and a day has every kind of habit', () => {
  for (const day of days(100)) {
    const kinds = Array.from({ length: 15 }, (_, at) => dailyQuirk(day + at).kind)
    expect(new Set(kinds).size).toBe(7)
  }
})

test('on every day of a year the habit is there to be found', () => {
  const kept = days(365).map((day) => {
    const [past, quirk] = [matchOn(day), dailyQuirk(day)]
    return past.filter(({ own }, at) =>
      urgesOf(DAILY_VARIANT, quirk, past.slice(0, at)).includes(own),
    ).length
  })
  expect(Math.min(...kept)).toBe(DAILY_ROUNDS - 3)
})
