import { expect, test } from 'vitest'
import { WordFilter } from './word-filter.ts'

const failing = (filter, texts) => texts.filter((text) => !filter.passes(text))

test('ordinary names and stakes pass', () => {
  const names =
    'Dickens Scunthorpe Assunção Dickinson Cummings Penistone Shital Yoshitaka Fukuda Anusha Analía ' +
    'Bích Phúc Fu Wang Cox Hancock Cockburn Nazira Nigel Nigeria Montenegro Pissarro Essex Matsushita ' +
    'Fagner Arsenal Cassandra McCumber Семён 山下 محمد 🦎'
  const stakes = ['Loser buys shiitake', 'A cocktail at 5', "Who's it? Pass the class", '']
  expect(failing(new WordFilter(), [...names.split(' '), ...stakes])).toEqual([])
})

test('insults fail, however they are dressed up', () => {
  const rude = [
    ...'FuckFace xXfuckerXx fuuuck ｆｕｃｋ 𝐟𝐮𝐜𝐤 fück f.u.c.k FuCk shithead69 BigDick a$$hole'.split(
      ' ',
    ),
    ...'b!tch n1gger f4ggot cocksucker dumbass bullshit Hitler slut4u'.split(' '),
    ...['f u c k', 'Loser eats sh1t', 'Dickens is a dick'],
  ]
  expect(failing(new WordFilter(), rude)).toEqual(rude)
})

test("the operator's words count whole, in any case, script or accent", () => {
  const filter = new WordFilter({
    block: ['Cabrón', 'сука', '傻逼', 'c++', 'hooker'],
    allow: ['DICK'],
  })
  const rude = [
    'CABRON',
    'elCabrón99',
    'Сука!',
    '你是傻逼吗',
    'c++ fan',
    'Hooker',
    'Dick the dickhead',
  ]
  expect(failing(filter, [...rude, 'Cabronero', 'барсука', 'cc', 'Dick Turpin'])).toEqual(rude)
})
