from pathlib import Path

import gymnasium as gym
import numpy as np
import pytest

import battleship_engine as bs


def started(env):
    env.reset(seed=1)
    return env


def one():
    return started(bs.BattleshipEnv())


def two():
    return started(bs.BattleshipVectorEnv(2))


CASES = [
    (lambda: bs.odds("K1 miss"), ValueError, "line 1"),
    (lambda: bs.odds("A1 hit\nA2 miss\nB1 miss"), ValueError, "line 3: no fleet"),
    (lambda: bs.odds(["", "nonsense"]), ValueError, "position 1: line 1"),
    (lambda: bs.odds(["", None]), TypeError, "position 1"),
    (lambda: bs.odds(7), TypeError, "not int"),
    (lambda: bs.odds(b"A1 miss"), TypeError, "not bytes"),
    (lambda: bs.odds("#" * 2**21), ValueError, "1 MiB"),
    (lambda: bs.odds(bs.Position(), "solo"), ValueError, "classic, and not solo"),
    (lambda: bs.odds([bs.Position(), bs.Position(rules="solo")]), ValueError, "solo, and not classic"),
    (lambda: bs.Rules("clasic"), ValueError, "clasic.*one of classic"),
    (lambda: bs.Rules(Path("absent.toml")), FileNotFoundError, "absent.toml"),
    (lambda: bs.Rules(__file__), ValueError, "test_errors.py"),
    (lambda: bs.Rules(7), TypeError, "not 7"),
    (lambda: bs.Rules.from_json('{"rows": 99}'), ValueError, "ships"),
    (lambda: bs.Position("A1 miss", aimed=[0]), ValueError, "A1 has been fired at"),
    (lambda: bs.fleets(-1), ValueError, "count must be 0 or more"),
    (lambda: bs.fleets(2**62), MemoryError, "no room"),
    (lambda: bs.fleets(1, seed=1.5), TypeError, "seed"),
    (lambda: bs.policy("expert"), ValueError, "expert.*easy"),
    (lambda: bs.policy()(bs.Position("miss A1 A2")), ValueError, "in order"),
    (lambda: bs.policy()(bs.Position(aimed=range(100))), ValueError, "no cell"),
    (lambda: bs.review("A1 hit\nA2 miss\nB1 miss"), ValueError, "line 3: no fleet"),
    (lambda: bs.play(lambda position: "A1"), ValueError, "A1 a second time"),
    (lambda: bs.BattleshipEnv(render_mode="3d"), ValueError, "3d"),
    (lambda: bs.BattleshipEnv().step(0), gym.error.ResetNeeded, "reset"),
    (lambda: one().reset(seed=-1), ValueError, "seed"),
    (lambda: one().step(100), ValueError, "100 is off the board"),
    (lambda: one().step(-1), ValueError, "-1 is off the board"),
    (lambda: one().step(2**70), ValueError, "off the board"),
    (lambda: one().step(1.0), TypeError, "not 1.0"),
    (lambda: one().step((1, 2)), TypeError, r"not \(1, 2\)"),
    (lambda: bs.BattleshipVectorEnv(0), ValueError, "num_envs"),
    (lambda: bs.BattleshipVectorEnv(2).step([0, 0]), gym.error.ResetNeeded, "reset"),
    (lambda: two().reset(seed=[1]), ValueError, "1 seeds, for 2"),
    (lambda: two().step([0]), ValueError, "1 actions, for 2"),
    (lambda: two().step([[0, 0]]), ValueError, "shape"),
    (lambda: two().step([0.5, 1]), TypeError, "float64"),
]


@pytest.mark.parametrize(("call", "kind", "cause"), CASES)
def test_a_bad_argument_raises_an_ordinary_exception_that_names_the_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_a_refused_vector_step_plays_none_of_its_actions():
    envs = two()
    with pytest.raises(ValueError, match="100 is off the board"):
        envs.step(np.array([0, 100]))
    assert [str(position) for position in envs.positions] == ["", ""]
