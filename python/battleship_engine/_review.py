"""A grade for each shot of a hunt."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ._arguments import RulesLike, as_position
from ._native import Position, judge_shots


@dataclass(frozen=True)
class GradedShot:
    """One shot, judged on what was known before it."""

    cell: str
    answer: str
    """miss, hit or sunk."""
    chance: float
    lost: float
    """How many shots longer it made the hunt, on average, than the choice of the level hard: from 0 to 1."""
    grade: str
    """best, good, fair, mistake or wasted."""
    reason: str | None
    better: str
    """The cell to have chosen, which is its own if it lost nothing."""


@dataclass(frozen=True)
class Review:
    par: float
    """The shots that the level hard needs under these rules, on average."""
    shots: list[GradedShot]

    @property
    def lost(self) -> NDArray[np.float64]:
        """What each shot lost."""
        return np.array([shot.lost for shot in self.shots], dtype=np.float64)


def review(position: Position | str, rules: RulesLike | None = None) -> Review:
    """Grades the shots of a hunt, which need not be over. It needs no fleet, so luck has no part in a grade."""
    par, shots = judge_shots(as_position(position, rules))
    return Review(par, [GradedShot(**fields) for fields in shots])
