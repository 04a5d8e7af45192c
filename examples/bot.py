#!/usr/bin/env python3
"""A short Battleship bot: it hunts at random, then tries the cells around each hit.

battleship arena "python3 examples/bot.py" normal
"""

import json
import random
import sys
from typing import Any

Cell = tuple[int, int]  # A row and a column, each from 0.


def name(cell: Cell) -> str:
    return f"{chr(ord('A') + cell[0])}{cell[1] + 1}"


def answer(**fields: object) -> None:
    fields["knows"] = ["corners", "shots", "last_turn", "shapes", "never"]  # It makes no use of "wrecks".
    print(json.dumps(fields), flush=True)  # Without the flush, the arena hears nothing.


def shapes(ship: dict[str, Any]) -> list[list[Cell]]:
    """The ship as it is drawn, and with its rows and columns swapped. One that may have any shape is laid straight."""
    rows = ship["shape"] if isinstance(ship.get("shape"), list) else ["#" * ship["size"]]
    cells = [(row, column) for row, marks in enumerate(rows) for column, mark in enumerate(marks) if mark == "#"]
    return [cells, [(column, row) for row, column in cells]]


def place(rules: dict[str, Any], board: list[Cell]) -> list[dict[str, object]]:
    """Lays each ship at a random free place, and starts over if one has none."""
    reach = {True: 0, "corners": 1, False: 2}[rules["touching"]]
    near = [(r, c) for r in [-1, 0, 1] for c in [-1, 0, 1] if abs(r) + abs(c) <= reach]
    while True:
        fleet: list[dict[str, object]] = []
        free = set(board)
        for ship in (kind for kind in rules["ships"] for _ in range(kind["count"])):
            turned = shapes(ship)
            moved = [[(row + r, column + c) for r, c in shape] for row, column in board for shape in turned]
            places = [cells for cells in moved if free.issuperset(cells)]
            if not places:
                break
            cells = random.choice(places)
            free -= {(row + r, column + c) for row, column in cells for r, c in near}
            fleet.append({"ship": ship["name"], "cells": [name(cell) for cell in cells]})
        else:
            return fleet


for line in sys.stdin.buffer:  # The protocol is UTF-8, whatever the locale is.
    message = json.loads(line)
    if message["type"] == "start":
        rules = message["rules"]
        random.seed(message["seed"])
        board = [(row, column) for row in range(rules["rows"]) for column in range(rules["columns"])]
        cell_named = {name(cell): cell for cell in board}
        untried = board.copy()
        random.shuffle(untried)
    elif message["type"] == "place":
        answer(fleet=place(rules, board))
    elif message["type"] == "shoot":
        answer(cells=[name(untried.pop()) for _ in range(message["count"])])
    elif message["type"] == "result" and message["outcome"] == "hit":
        row, column = cell_named[message["cell"]]
        untried.sort(key=lambda cell: abs(cell[0] - row) + abs(cell[1] - column) == 1)  # Its neighbours go next.
