#!/usr/bin/env python3
"""A short Battleship bot: it hunts at random, then tries the cells around each hit.

    battleship arena "python3 examples/bot.py" normal
"""
import json
import random
import sys


def name(cell):
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def place(rules):
    """Draws every ship, and starts over on any clash."""
    reach = [0] if rules["touching"] else [-1, 0, 1]
    while True:
        fleet, taken = [], set()
        for ship in (ship for ship in rules["ships"] for _ in range(ship["count"])):
            row, column, down = random.randrange(rules["rows"]), random.randrange(rules["columns"]), random.random() < 0.5
            cells = [(row + i * down, column + i * (not down)) for i in range(ship["size"])]
            if cells[-1][0] >= rules["rows"] or cells[-1][1] >= rules["columns"] or taken.intersection(cells):
                break
            taken.update((r + dr, c + dc) for r, c in cells for dr in reach for dc in reach)
            fleet.append({"ship": ship["name"], "at": name(cells[0]), "direction": "down" if down else "across"})
        else:
            return fleet


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "start":
        rules = message["rules"]
        random.seed(message["seed"])
        untried = [(row, column) for row in range(rules["rows"]) for column in range(rules["columns"])]
        cell_named = {name(cell): cell for cell in untried}
        random.shuffle(untried)
    elif message["type"] == "place":
        print(json.dumps({"fleet": place(rules)}), flush=True)  # Without the flush, the arena hears nothing.
    elif message["type"] == "shoot":
        print(json.dumps({"cells": [name(untried.pop()) for _ in range(message["count"])]}), flush=True)
    elif message["type"] == "result" and message["outcome"] == "hit":
        row, column = cell_named[message["cell"]]
        untried.sort(key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column) == 1)  # Its neighbours go next.
