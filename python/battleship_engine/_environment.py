"""The Gymnasium environment: sink a uniform fleet in as few shots as you can."""

from collections.abc import Iterable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from . import _drawing
from ._arguments import Cell, RulesLike, engine_seed, generator, whole_number
from ._native import Hunt, Hunts, Position, Rules

Planes = NDArray[np.int8]
Info = dict[str, Any]
RENDER_MODES = ["ansi", "human", "rgb_array"]
NOT_RESET = "call reset() first"


def _spaces(rules: Rules) -> tuple[gymnasium.Space[Any], gymnasium.Space[Any]]:
    return Box(0, 1, (len(rules.planes), rules.rows, rules.columns), np.int8), Discrete(rules.rows * rules.columns)


def _checked_mode(render_mode: str | None, modes: list[str]) -> str | None:
    if render_mode is not None and render_mode not in modes:
        raise ValueError(f"render_mode is one of {', '.join(modes)}, and not {render_mode!r}")
    return render_mode


def _frame(position: Position, render_mode: str | None) -> Any:
    return _drawing.as_pixels(position) if render_mode == "rgb_array" else _drawing.as_text(position)


class BattleshipEnv(gymnasium.Env[Planes, Cell]):
    """Every step has a reward of -1, and the episode is terminated when the fleet is sunk.

    A repeated cell costs its step and changes nothing. The episode is truncated after as many repeats as the board has
    cells. info["action_mask"] is 1 for each action that is not a repeat.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 4}

    def __init__(self, rules: RulesLike = "classic", render_mode: str | None = None) -> None:
        self.rules = Rules(rules)
        self.render_mode = _checked_mode(render_mode, RENDER_MODES)
        self.observation_space, self.action_space = _spaces(self.rules)
        self._hunt: Hunt | None = None

    @property
    def position(self) -> Position:
        """What the agent knows, for odds(), review() or a policy()."""
        if self._hunt is None:
            raise ResetNeeded(NOT_RESET)
        return self._hunt.position()

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Planes, Info]:
        super().reset(seed=None if seed is None else whole_number("seed", seed))
        self._hunt = Hunt(self.rules, engine_seed(self.np_random))
        observation, mask, _, _ = self._hunt.look()
        if self.render_mode == "human":
            self.render()
        return observation, {"action_mask": mask}

    def step(self, action: Cell) -> tuple[Planes, float, bool, bool, Info]:
        if self._hunt is None:
            raise ResetNeeded(NOT_RESET)
        observation, mask, terminated, truncated = self._hunt.step(action)
        if self.render_mode == "human":
            self.render()
        return observation, -1.0, terminated, truncated, {"action_mask": mask}

    def render(self) -> Any:
        if self.render_mode in ("ansi", "rgb_array"):
            return _frame(self.position, self.render_mode)
        if self.render_mode == "human":
            print(_drawing.as_text(self.position), end="\n\n")
        return None


class BattleshipVectorEnv(VectorEnv[Planes, ArrayLike, NDArray[Any]]):
    """Many BattleshipEnvs, stepped in one call. The step after an episode ends starts the next, with a reward of 0."""

    metadata = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4, "autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, rules: RulesLike = "classic", render_mode: str | None = None) -> None:
        self.num_envs = whole_number("num_envs", num_envs, least=1)
        self.rules = Rules(rules)
        self.render_mode = _checked_mode(render_mode, self.metadata["render_modes"])
        self.single_observation_space, self.single_action_space = _spaces(self.rules)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self._hunts: Hunts | None = None

    @property
    def positions(self) -> list[Position]:
        """What each agent knows."""
        return self._started().positions()

    def reset(
        self, *, seed: int | Iterable[int | None] | None = None, options: Info | None = None
    ) -> tuple[Planes, Info]:
        """The environments get seed, seed + 1 and so on, or one each from a list."""
        if options:
            raise ValueError(f"reset() takes no options, and was given {', '.join(options)}")
        first, *others = self._seeds(seed)
        super().reset(seed=first)
        generators = [self.np_random, *(self.np_random if each is None else generator(each) for each in others)]
        self._hunts = Hunts(self.rules, [engine_seed(each) for each in generators])
        observations, masks, _, _, _ = self._hunts.look()
        return observations, self._info(masks)

    def step(
        self, actions: ArrayLike
    ) -> tuple[Planes, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        numbers = np.asarray(actions)
        if numbers.dtype.kind not in "iu":
            raise TypeError(f"actions are whole numbers, and not {numbers.dtype}")
        if numbers.ndim != 1:
            raise ValueError(f"actions have the shape ({self.num_envs},), and not {numbers.shape}")
        observations, masks, terminated, truncated, rewards = self._started().step(numbers.astype(np.int64))
        return observations, rewards, terminated, truncated, self._info(masks)

    def render(self) -> tuple[Any, ...] | None:
        return tuple(_frame(position, self.render_mode) for position in self.positions) if self.render_mode else None

    def _seeds(self, seed: int | Iterable[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Iterable):
            return [whole_number("seed", seed) + index for index in range(self.num_envs)]
        seeds = [None if each is None else whole_number("seed", each) for each in seed]
        if len(seeds) != self.num_envs:
            raise ValueError(f"that is {len(seeds)} seeds, for {self.num_envs} environments")
        return seeds

    def _started(self) -> Hunts:
        if self._hunts is None:
            raise ResetNeeded(NOT_RESET)
        return self._hunts

    def _info(self, masks: NDArray[np.int8]) -> Info:
        # Gymnasium's wrappers read "_action_mask" to see which environments have the entry.
        return {"action_mask": masks, "_action_mask": np.ones(self.num_envs, dtype=np.bool_)}
