"""Fleets to hunt, and functions that hunt them."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from ._arguments import Cell, RulesLike, engine_seed, generator, whole_number
from ._native import Hunt, Position, Rules, Shooter, draw_fleets

Agent = Callable[[Position], Cell]


def fleets(count: int, rules: RulesLike = "classic", seed: int | None = None) -> NDArray[np.int8]:
    """Boards on which every legal layout is equally likely. 0 is water, and n is the nth of the rules' ships."""
    return draw_fleets(whole_number("count", count), Rules(rules), engine_seed(generator(seed)))


def policy(level: str = "hard", seed: int | None = None) -> Callable[[Position], int]:
    """One of the computer's levels, as an agent. The seed settles its choice among equal cells."""
    return Shooter(level, engine_seed(generator(seed).spawn(1)[0])).choose


def play(agent: Agent, rules: RulesLike = "classic", seed: int | None = None) -> Position:
    """Lets an agent sink the fleet that the environment hides for this seed, and returns the last position.

    It is an error for the agent to repeat a cell.
    """
    hunt = Hunt(Rules(rules), engine_seed(generator(seed)))
    is_over = False
    while not is_over:
        position = hunt.position()
        action = position.rules.action(agent(position))
        if not position.action_mask[action]:
            raise ValueError(f"the agent chose {position.rules.label(action)} a second time")
        _, _, is_over, _ = hunt.step(action)
    return hunt.position()
