#!/usr/bin/env python3
"""A short Battleship bot: it hunts at random, then tries the cells around each hit.

    battleship arena "python3 examples/bot.py" normal
"""
import json
import random
import sys


def name(cell):
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def answer(**fields):
    fields["knows"] = ["corners", "shots", "last_turn"]  # It makes no use of "wrecks".
    print(json.dumps(fields), flush=True)  # Without the flush, the arena hears nothing.


def place(rules):
    """Lays each ship at a random free place, and starts over if one has none."""
    reach = {True: 0, "corners": 1, False: 2}[rules["touching"]]
    near = [(r, c) for r in [-1, 0, 1] for c in [-1, 0, 1] if abs(r) + abs(c) <= reach]
    while True:
        fleet = []
        free = {(row, column) for row in range(rules["rows"]) for column in range(rules["columns"])}
        for ship in (ship for ship in rules["ships"] for _ in range(ship["count"])):
            lines = [(direction, [(row + i * down, column + i * (1 - down)) for i in range(ship["size"])])
                     for row, column in sorted(free) for down, direction in enumerate(["across", "down"])]
            places = [(direction, cells) for direction, cells in lines if free.issuperset(cells)]
            if not places:
                break
            direction, cells = random.choice(places)
            free -= {(row + r, column + c) for row, column in cells for r, c in near}
            fleet.append({"ship": ship["name"], "at": name(cells[0]), "direction": direction})
        else:
            return fleet


sys.stdin.reconfigure(encoding="utf-8")  # The protocol is UTF-8, whatever the locale is.
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        rules = message["rules"]
        random.seed(message["seed"])
        untried = [(row, column) for row in range(rules["rows"]) for column in range(rules["columns"])]
        cell_named = {name(cell): cell for cell in untried}
        random.shuffle(untried)
    elif message["type"] == "place":
        answer(fleet=place(rules))
    elif message["type"] == "shoot":
        answer(cells=[name(untried.pop()) for _ in range(message["count"])])
    elif message["type"] == "result" and message["outcome"] == "hit":
        row, column = cell_named[message["cell"]]
        untried.sort(key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column) == 1)  # Its neighbours go next.
