"""The kinds of argument that many functions take."""

import operator
import os
from typing import SupportsIndex

import numpy as np

from ._native import Position, Rules

Cell = SupportsIndex | str
RulesLike = Rules | str | os.PathLike[str]


def whole_number(name: str, value: SupportsIndex, least: int = 0) -> int:
    if not isinstance(value, SupportsIndex):
        raise TypeError(f"{name} must be a whole number, and not {value!r}")
    if operator.index(value) < least:
        raise ValueError(f"{name} must be {least} or more, and not {value}")
    return operator.index(value)


def generator(seed: SupportsIndex | None) -> np.random.Generator:
    """The generator that Gymnasium makes from a seed, so that a seed hides the same fleet everywhere."""
    return np.random.default_rng(None if seed is None else whole_number("seed", seed))


def engine_seed(random: np.random.Generator) -> int:
    return int(random.integers(2**63))


def as_position(position: Position | str, rules: RulesLike | None) -> Position:
    if isinstance(position, str):
        return Position(position, rules)
    if not isinstance(position, Position):
        raise TypeError(f"a position is text or a Position, and not {type(position).__name__}")
    if rules is not None and Rules(rules) != position.rules:
        raise ValueError(f"the position is under the rules {position.rules.name}, and not {Rules(rules).name}")
    return position
