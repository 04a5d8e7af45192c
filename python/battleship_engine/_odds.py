"""The chance that a ship is on each cell."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import overload

import numpy as np
from numpy.typing import NDArray

from . import _drawing
from ._arguments import RulesLike, as_position
from ._native import Position, Rules, count_odds


@dataclass(frozen=True, eq=False)
class Odds:
    """The odds of one position, with every legal layout of the fleet counted as equally likely."""

    position: Position = field(repr=False)
    grid: NDArray[np.float64] = field(repr=False)
    """For each row and column, the share of layouts with a ship there: 1 on a hit, and 0 on a miss."""
    layouts: int | None
    """How many layouts agree with the position, or None if they were too many to count."""
    exact: bool
    error: float
    """0 when exact. Otherwise every cell is within this of the truth, at least 19 times in 20."""
    best: str | None
    """The label of the likeliest open cell, if there is one."""

    def _repr_svg_(self) -> str:
        return _drawing.as_svg(self.position, self.grid, self.best)


@dataclass(frozen=True, eq=False)
class OddsBatch:
    """The fields of Odds, with one entry for each position."""

    grid: NDArray[np.float64]
    layouts: list[int | None]
    exact: NDArray[np.bool_]
    error: NDArray[np.float64]
    best: list[str | None]


@overload
def odds(position: Position | str = "", rules: RulesLike | None = None) -> Odds: ...  # type: ignore[overload-overlap]
@overload
def odds(position: Iterable[Position | str], rules: RulesLike | None = None) -> OddsBatch: ...
def odds(position: Position | str | Iterable[Position | str] = "", rules: RulesLike | None = None) -> Odds | OddsBatch:
    """The odds of a position, or of a list of them. Other threads run while they are counted.

    Text is read under `rules`, which are classic unless they are given. A Position has its own.
    """
    if isinstance(position, Iterable) and not isinstance(position, str | bytes):
        return _batch(list(position), rules)
    position = as_position(position, rules)
    grids, [(layouts, error, best)] = count_odds([position], position.rules)
    return Odds(position, grids[0], layouts, layouts is not None, error, best)


def _batch(positions: list[Position | str], rules: RulesLike | None) -> OddsBatch:
    for index, position in enumerate(positions):
        if not isinstance(position, Position | str):
            raise TypeError(f"position {index} is neither text nor a Position, but {type(position).__name__}")
        if rules is None and isinstance(position, Position):
            rules = position.rules
    grids, summaries = count_odds(positions, Rules(rules))
    return OddsBatch(
        grid=grids,
        layouts=[layouts for layouts, _, _ in summaries],
        exact=np.array([layouts is not None for layouts, _, _ in summaries], dtype=np.bool_),
        error=np.array([error for _, error, _ in summaries], dtype=np.float64),
        best=[best for _, _, best in summaries],
    )
