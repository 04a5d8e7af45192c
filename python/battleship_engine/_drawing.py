"""Positions as text, as pictures for a notebook, and as pixels."""

from html import escape

import numpy as np
from numpy.typing import NDArray

from ._native import Position, Rules

# For each value of a position's grid: open, miss, hit, sunk and aimed at.
LETTERS = "~-x*?"
SYMBOLS = ["", "•", "✕", "✕", "◎"]
COLOURS = np.array([[222, 236, 248], [176, 186, 196], [238, 124, 60], [150, 32, 32], [250, 214, 90]], dtype=np.uint8)
OPEN, SUNK = 0, 3
LIKELIEST_COLOUR = np.array([86, 156, 220])
SIDE = 32  # Of a cell, in pixels.


def headings(rules: Rules) -> tuple[list[str], list[str]]:
    """What the rows and the columns are called. One of the two is lettered."""
    down = [rules.label(row * rules.columns) for row in range(rules.rows)]
    across = [rules.label(column) for column in range(rules.columns)]
    if across[0][0] == across[1][0]:
        return [label[0] for label in down], [label[1:] for label in across]
    return [label[1:] for label in down], [label[0] for label in across]


def as_text(position: Position) -> str:
    rows, columns = headings(position.rules)
    marks = [[LETTERS[mark] for mark in row] for row in position.grid]
    lines = [["", *columns], *([name, *row] for name, row in zip(rows, marks, strict=True))]
    return "\n".join(" ".join(f"{word:>2}" for word in line) for line in lines)


def as_pixels(position: Position) -> NDArray[np.uint8]:
    pixels = COLOURS[position.grid].repeat(SIDE, axis=0).repeat(SIDE, axis=1)
    pixels[::SIDE] = pixels[:, ::SIDE] = 255
    return pixels


def as_svg(position: Position, chances: NDArray[np.float64] | None = None, best: str | None = None) -> str:
    """With chances, each open cell is shaded and has its percentage, and the best is outlined."""
    rules, grid = position.rules, position.grid
    rows, columns = headings(rules)
    parts = [_text(row, -1, name) for row, name in enumerate(rows)]
    parts += [_text(-1, column, name) for column, name in enumerate(columns)]
    for (row, column), mark in np.ndenumerate(grid):
        colour, words = COLOURS[mark], SYMBOLS[mark]
        if chances is not None and mark == OPEN and chances[row, column] > 0:
            share = chances[row, column] / chances[grid == OPEN].max()
            colour, words = colour + share * (LIKELIEST_COLOUR - colour), _percentage(chances.item(row, column))
        outline = "black" if rules.label(row * rules.columns + column) == best else "none"
        parts.append(
            f'<rect x="{(column + 1) * SIDE + 1}" y="{(row + 1) * SIDE + 1}" width="{SIDE - 2}" height="{SIDE - 2}" '
            f'fill="#{bytes(colour.astype(np.uint8)).hex()}" stroke="{outline}" stroke-width="2"/>'
        )
        parts.append(_text(row, column, words, "white" if mark == SUNK else "black"))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{(rules.columns + 1) * SIDE + 2}" '
        f'height="{(rules.rows + 1) * SIDE + 2}" font-family="sans-serif" font-size="13" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="white"/>{"".join(parts)}</svg>'
    )


def _percentage(chance: float) -> str:
    """Only a certainty is shown as 100."""
    return "<1" if chance < 0.005 else ">99" if 0.995 <= chance < 1 else f"{100 * chance:.0f}"


def _text(row: int, column: int, words: str, colour: str = "black") -> str:
    return f'<text x="{(column + 1.5) * SIDE}" y="{(row + 1.65) * SIDE:.0f}" fill="{colour}">{escape(words)}</text>'
