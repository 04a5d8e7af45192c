"""Trains a small agent on solo, with nothing but NumPy, and ranks it among the computer's levels.

The agent is a network that looks at the cells around one cell, and guesses whether a shot there would hit. It fires
where its guess is highest, and learns from the answer. It never sees the odds, a level's choice or a hidden ship.

python python/examples/train.py [STEPS]
"""

import sys

import gymnasium as gym
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

import battleship_engine as bs

Floats = NDArray[np.float32]
RULES = bs.Rules("solo")
ENVS = 128
REACH = 4  # The network sees so many cells each way.
HIDDEN = 64
EXPLORING = 0.1  # The share of training shots that are fired at random.
RANDOM = np.random.default_rng(1)


def features(observations: NDArray[np.int8]) -> Floats:
    """For each cell: the open cells, hits and sinkings around it, and which ships have sunk anywhere."""
    miss, hit, sunk = observations[:, 0], observations[:, 1], observations[:, 2]
    boards = np.pad(np.stack([1 - miss - hit, hit, sunk], axis=1), [(0, 0), (0, 0), (REACH, REACH), (REACH, REACH)])
    windows = sliding_window_view(boards, (2 * REACH + 1, 2 * REACH + 1), axis=(2, 3))
    around = windows.transpose(0, 2, 3, 1, 4, 5).reshape(len(boards), RULES.rows * RULES.columns, -1)
    ships_sunk = observations[:, 4:].max(axis=(2, 3))[:, None].repeat(around.shape[1], axis=1)
    return np.concatenate([around, ships_sunk, np.ones_like(around[..., :1])], axis=2).astype(np.float32)


class Network:
    def __init__(self) -> None:
        inputs = features(bs.Position(rules=RULES).observation[None]).shape[2]
        self.first = RANDOM.normal(0, inputs**-0.5, (inputs, HIDDEN)).astype(np.float32)
        self.second = RANDOM.normal(0, HIDDEN**-0.5, HIDDEN).astype(np.float32)

    def scores(self, cells: Floats) -> Floats:
        hidden = np.maximum(cells.reshape(-1, len(self.first)) @ self.first, 0)
        return np.reshape(hidden @ self.second, cells.shape[:-1])

    def learn(self, cells: Floats, hits: NDArray[np.int8], rate: float) -> None:
        """One step of gradient descent on the log loss."""
        hidden = np.maximum(cells @ self.first, 0)
        errors = (1 / (1 + np.exp(-hidden @ self.second)) - hits) * rate / len(cells)
        self.first -= cells.T @ (np.outer(errors, self.second) * (hidden > 0))
        self.second -= errors @ hidden

    def __call__(self, position: bs.Position) -> int:
        scores = self.scores(features(position.observation[None]))[0]
        return int(np.where(position.action_mask, scores, -np.inf).argmax())


def train(steps: int) -> Network:
    network = Network()
    envs = gym.make_vec("battleship_engine:Battleship-v0", num_envs=ENVS, rules=RULES)
    observations, info = envs.reset(seed=1_000_000)
    every = np.arange(ENVS)
    for step in range(steps):
        cells = features(observations)
        is_exploring = RANDOM.random((ENVS, 1)) < EXPLORING
        scores = np.where(is_exploring, RANDOM.random(cells.shape[:2]), network.scores(cells))
        actions = np.where(info["action_mask"], scores, -np.inf).argmax(axis=1)
        observations, rewards, _, _, info = envs.step(actions)
        hits = observations[:, 1].reshape(ENVS, -1)[every, actions]
        fired = rewards < 0  # The other environments were starting a new episode.
        network.learn(cells[every, actions][fired], hits[fired], rate=0.3 * (1 - step / steps))
    return network


def rank(agents: dict[str, bs.Agent], games: int) -> None:
    """Every agent hunts the same fleets, none of which was trained on."""
    shots = {
        name: np.array([bs.play(agent, RULES, seed).shots for seed in range(games)]) for name, agent in agents.items()
    }
    for name in sorted(shots, key=lambda name: float(shots[name].mean())):
        print(f"{name:<8}{shots[name].mean():5.1f} ± {shots[name].std() / games**0.5:.1f} shots")


if __name__ == "__main__":
    steps = int(sys.argv[1]) if len(sys.argv) > 1 else 30_000
    levels = {level: bs.policy(level, seed=1) for level in bs.LEVELS}
    rank({"trained": train(steps), **levels}, games=max(2, steps // 10))
