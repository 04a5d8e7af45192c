import json
import os
import re
import subprocess
import sys
from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import battleship_engine as bs

REPOSITORY = Path(__file__).parents[2]
BOT = """
import battleship_engine as bs

normal = bs.policy("normal", seed=1)

def choose(position):
    print("thinking")
    return normal(position)

bs.run_bot(choose)
"""


def mean_shots(level, rules):
    agent = bs.policy(level, seed=1)
    return np.mean([bs.play(agent, rules, seed).shots for seed in range(60)])


@pytest.mark.parametrize("rules", ["solo", "salvo"])
def test_the_levels_are_a_ladder(rules):
    shots = [mean_shots(level, rules) for level in ["hard", "normal", "easy", "random"]]
    assert shots == sorted(shots)


def test_the_best_cell_is_never_one_that_is_aimed_at_and_nothing_stays_aimed_at_the_end():
    for seed in range(3):
        end = bs.play(lambda position: bs.odds(position).best, "salvo", seed)
        assert (end.aimed, str(end).count("sunk")) == ([], 5)


def test_a_seed_hides_the_same_fleet_in_play_and_in_the_environment():
    env = gym.make("battleship_engine:Battleship-v0")
    env.reset(seed=4)
    agent = bs.policy("hard", seed=1)
    while not env.step(agent(env.unwrapped.position))[2]:
        pass
    assert str(env.unwrapped.position) == str(bs.play(bs.policy("hard", seed=1), seed=4))


def test_a_review_grades_each_shot_of_a_log():
    review = bs.review("E5 hit\nA1 miss\nE6 sunk Destroyer")
    assert [(shot.cell, shot.answer) for shot in review.shots] == [("E5", "hit"), ("A1", "miss"), ("E6", "sunk")]
    assert (review.shots[1].grade, review.shots[1].reason) == ("fair", "left-wounded")
    assert review.lost[1] > 0.2 > review.lost[0] + review.lost[2]
    assert review.shots[1].better in ["D5", "F5", "E4", "E6"]
    assert review.par == pytest.approx(43.7, abs=0.1)


@pytest.mark.parametrize("rules", ["solo", "salvo"])
def test_a_review_tells_a_good_hunt_from_a_bad_one(rules):
    good, bad = (bs.play(bs.policy(level, seed=1), rules, seed=1) for level in ["hard", "random"])
    assert bs.review(good).lost.sum() < 1
    assert bs.review(bad).lost.sum() > 10
    assert len(bs.review(bad).lost) == bad.shots


@pytest.mark.parametrize("rules", ["classic", "hasbro", "salvo", "torpedo", "pigeon8", "portuguese", "shown.toml"])
def test_a_function_plays_in_the_arena(tmp_path, rules):
    (tmp_path / "mine.py").write_text(BOT)
    (tmp_path / "shown.toml").write_text('wrecks = "shown"\nships = [3, { size = 4, shape = "any" }]')
    arena = [os.environ["BATTLESHIP_PROGRAM"], "--data", "data", "arena", "--python", sys.executable]
    options = ["--rules", rules, "--games", "6", "--seed", "1", "--threads", "1", "--json"]
    mine = json.loads(subprocess.check_output([*arena, "mine.py", "random", *options], cwd=tmp_path))["bots"][0]
    assert (mine["faults"], mine.get("unconfirmed_rules")) == (0, None)
    assert mine["won"] >= 4


def test_the_training_example_learns():
    example = REPOSITORY / "python" / "examples" / "train.py"
    ranking = subprocess.check_output([sys.executable, example, "500"], encoding="utf-8")
    shots = {line.split()[0]: float(line.split()[1]) for line in ranking.splitlines()}
    assert shots["trained"] < shots["random"] - 10


def test_the_manuals_examples_run():
    manual = (REPOSITORY / "docs" / "python.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert examples
    for example in examples:
        subprocess.run([sys.executable, "-c", example], input="", check=True, text=True)
