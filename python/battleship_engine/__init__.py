"""Battleship from Python: exact odds, strong opponents, a grade for each shot and a Gymnasium environment.

A cell is either a label, such as "B7", or an action, which is row * columns + column.
"""

import gymnasium

from ._agents import Agent, fleets, play, policy
from ._bot import run_bot
from ._environment import BattleshipEnv, BattleshipVectorEnv
from ._native import Position, Rules, level_names, rule_names
from ._odds import Odds, OddsBatch, odds
from ._review import GradedShot, Review, review

__all__ = [
    "LEVELS",
    "RULES",
    "Agent",
    "BattleshipEnv",
    "BattleshipVectorEnv",
    "GradedShot",
    "Odds",
    "OddsBatch",
    "Position",
    "Review",
    "Rules",
    "fleets",
    "odds",
    "play",
    "policy",
    "review",
    "run_bot",
]

LEVELS = tuple(level_names())
RULES = tuple(rule_names())

gymnasium.register(
    "Battleship-v0",
    entry_point="battleship_engine:BattleshipEnv",
    vector_entry_point="battleship_engine:BattleshipVectorEnv",
)
