"""Times the environment beside POPGym's Battleship, and a batch of odds beside the Rust library.

pip install ./python popgym
python python/benches/speed.py
"""

import json
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import gymnasium as gym
import numpy as np
from popgym.envs.battleship import Battleship

import battleship_engine as bs

ENVIRONMENT = "battleship_engine:Battleship-v0"
ROUNDS = 7
EPISODES = 500
ENVS = 256
VECTOR_STEPS = 2000
RANDOM = np.random.default_rng(1)


def seconds_a_step(env: gym.Env[Any, Any], actions: list[Any]) -> float:
    """Plays whole episodes, resets included. The actions are every cell once, in an order that was drawn beforehand."""
    steps = 0
    start = time.perf_counter()
    for seed in range(EPISODES):
        env.reset(seed=seed if seed == 0 else None)
        for action in actions:
            steps += 1
            _, _, terminated, truncated, _ = env.step(action)
            if terminated or truncated:
                break
    return (time.perf_counter() - start) / steps


def seconds_a_vector_step(envs: gym.vector.VectorEnv[Any, Any, Any]) -> float:
    """Each environment goes round and round its own order of the cells. A step that only resets is not counted."""
    orders = RANDOM.permuted(np.tile(np.arange(100), (ENVS, 1)), axis=1).T.copy()
    envs.reset(seed=0)
    start = time.perf_counter()
    rewards = [envs.step(orders[step % 100])[1] for step in range(VECTOR_STEPS)]
    return (time.perf_counter() - start) / -float(np.sum(rewards))


def seconds_for_batch(positions: list[str]) -> float:
    start = time.perf_counter()
    bs.odds(positions)
    return time.perf_counter() - start


def seconds_in_library(positions: list[str]) -> float:
    command = ["cargo", "run", "--quiet", "--profile", "wheel", "--example", "library_odds"]
    return float(subprocess.check_output(command, input=json.dumps(positions), text=True, cwd=Path(__file__).parent))


def quickest(*timers: Callable[[], float]) -> list[float]:
    """The timers take turns, so that a busy spell of the machine slows them all."""
    return [min(times) for times in zip(*([timer() for timer in timers] for _ in range(ROUNDS)), strict=True)]


def main() -> None:
    order = RANDOM.permutation(100).tolist()
    theirs, alone, together = quickest(
        lambda: seconds_a_step(Battleship(), [divmod(action, 10) for action in order]),
        lambda: seconds_a_step(gym.make(ENVIRONMENT), order),
        lambda: seconds_a_vector_step(gym.make_vec(ENVIRONMENT, num_envs=ENVS)),
    )
    for name, seconds in [("POPGym", theirs), ("Battleship-v0", alone), (f"{ENVS} together", together)]:
        print(f"{name:<14}{1 / seconds:>11,.0f} steps a second, {theirs / seconds:.1f} times POPGym's")

    hunts = [str(bs.play(bs.policy("hard", seed), seed=seed)).splitlines() for seed in range(20)]
    positions = ["\n".join(shots[:count]) for shots in hunts for count in range(len(shots))]
    batch, library = quickest(lambda: seconds_for_batch(positions), lambda: seconds_in_library(positions))
    print(f"The odds of {len(positions)} positions: {batch:.3f} s, {batch / library:.2f} times the library's")


if __name__ == "__main__":
    main()
