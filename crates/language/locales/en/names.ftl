### The names of what is built in, as they are shown. The end of each key is the name that is stored.

## Ships
##
## A ship may have any attributes that the language needs, such as .gender and .accusative. A message that takes $ship
## can then use $ship-gender and $ship-accusative. Every ship must have the same attributes as other-ship.

# A ship that a player has named. Its name cannot be inflected, so its forms may put a word for "ship" before it.
other-ship = { $name }
ship-name-Boat = Boat
ship-name-Destroyer = Destroyer
ship-name-Cruiser = Cruiser
ship-name-Battleship = Battleship
ship-name-Carrier = Carrier
ship-name-Submarine = Submarine
ship-name-Patrol-Boat = Patrol Boat
ship-name-Seaplane = Seaplane
ship-name-Frigate = Frigate
ship-name-Dreadnought = Dreadnought
ship-name-Supercarrier = Supercarrier
ship-name-Freighter = Freighter
ship-name-Tanker = Tanker
ship-name-Liner = Liner
ship-name-Supertanker = Supertanker
ship-name-Barge = Barge
ship-name-Convoy = Convoy
ship-name-Flotilla = Flotilla
ship-name-Armada = Armada
ship-name-Leviathan = Leviathan

## Rule sets. Each is one short word, which can also be typed.

rules-name-classic = classic
rules-name-torpedo = torpedo
rules-name-solo = solo
rules-name-hasbro = hasbro
rules-name-salvo = salvo
rules-name-russian = russian
rules-name-german = german
rules-name-pigeon8 = pigeon8
rules-name-pigeon9 = pigeon9
rules-name-portuguese = portuguese
rules-name-brazilian = brazilian
rules-name-bent = bent
rules-name-daily = daily

## The computer and its levels. A level is one short word, which can also be typed.

player-name-Computer = Computer
level-name-random = random
level-name-easy = easy
level-name-normal = normal
level-name-hard = hard
level-name-master = master

## Lists

# $others are already joined by commas.
list = { $others } and { $last }
language-unknown = the languages are { $codes }
