import { cleanText, cutText, NAME_LIMIT } from './text.ts'

/** The page has a picture of each. A player's place in the list comes from their id. */
export const ANIMALS = (
  'Otter Flamingo Lion Dove Badger Dodo Frog Panda Eagle Bison Koala Monkey Sloth Snail Cat ' +
  'Bat Hamster Raven Robin Seal Duck Mouse Elephant Parrot Mammoth Bear Yak Zebra Alpaca ' +
  'Beaver Peacock Swan Dingo Dolphin Goose Chipmunk Bee Fox Deer Hare Hedgehog Ibex Giraffe ' +
  'Crocodile Jaguar Dragon Crab Butterfly Camel Unicorn Gorilla Moose Shark Whale Owl Lobster ' +
  'Penguin Raccoon Octopus Rhino Tiger Turtle Wallaby Wolf'
).split(' ')

/** The name to show. A blank one becomes an animal, always the same for the same player. */
export function playerName(playerId: string, typed = ''): string {
  const name = cutText(cleanText(typed), NAME_LIMIT)
  return name || (ANIMALS[parseInt(playerId.slice(0, 6), 16) % ANIMALS.length] ?? 'Player')
}

/** In a party, a second Otter is `Otter 2`. */
export function hasGeneratedName({ id, name }: { id: string; name: string }): boolean {
  return name.replace(/ \d+$/, '') === playerName(id)
}
