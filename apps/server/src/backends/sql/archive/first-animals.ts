import type { Named } from '@rpsls/rules'

const ANIMALS = (
  'Otter Heron Lynx Wren Badger Puffin Gecko Panda Falcon Bison Koala Lemur Marten Newt Ocelot ' +
  'Osprey Quokka Raven Robin Seal Sparrow Stoat Tapir Toucan Walrus Wombat Yak Zebra Alpaca ' +
  'Beaver Condor Crane Dingo Dolphin Egret Ferret Finch Fox Gazelle Hare Hedgehog Ibex Ibis ' +
  'Iguana Jaguar Kestrel Kiwi Lark Llama Magpie Meerkat Moose Narwhal Orca Owl Pelican Penguin ' +
  'Raccoon Salmon Swift Tiger Turtle Wallaby Wolf'
).split(' ')

/** The first release named players from another list. Nobody chose those names. */
export function hasFirstAnimalName({ id, name }: Named): boolean {
  return name === ANIMALS[parseInt(id.slice(0, 6), 16) % ANIMALS.length]
}
