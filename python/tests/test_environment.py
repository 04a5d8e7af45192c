import copy

import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import battleship_engine as bs

NAME = "battleship_engine:Battleship-v0"
MISS, HIT, SUNK, AIMED = range(4)


def first_sinking(rules):
    """The observation after sweeping the board until a ship is sunk, or else to the end."""
    env = gym.make(NAME, rules=rules)
    env.reset(seed=3)
    for action in range(env.action_space.n):
        observation, _, terminated, _, _ = env.step(action)
        if terminated or observation[SUNK].any():
            return observation
    raise AssertionError("the fleet outlived the board")


@pytest.mark.parametrize("rules", bs.RULES)
def test_gymnasiums_checker_passes_and_a_sweep_sinks_the_fleet(rules):
    env = gym.make(NAME, rules=rules)
    check_env(env.unwrapped)
    _, info = env.reset(seed=1)
    terminated = False
    while not terminated:
        observation, reward, terminated, truncated, info = env.step(env.action_space.sample(info["action_mask"]))
        assert (reward, truncated) == (-1, False)
        assert (observation == env.unwrapped.position.observation).all()
        assert (info["action_mask"] == env.unwrapped.position.action_mask).all()
    assert observation[HIT].sum() == sum(size for _, size in env.unwrapped.rules.ships)
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(0)


def test_an_action_is_row_times_columns_plus_column():
    env = gym.make(NAME, render_mode="ansi")
    env.reset(seed=7)
    observation, _, _, _, info = env.step(16)
    assert np.argwhere(observation[MISS] + observation[HIT]).tolist() == [[1, 6]]
    assert np.flatnonzero(info["action_mask"] == 0).tolist() == [16]
    assert str(env.unwrapped.position).startswith("B7 ")
    assert env.render().splitlines()[2].split()[7] in "-x"


def test_a_repeat_costs_a_step_changes_nothing_and_ends_in_truncation():
    env = gym.make(NAME, rules="solo")
    env.reset(seed=1)
    first = env.step(0)[0]
    for repeat in range(1, 50):
        observation, reward, terminated, truncated, _ = env.step(0)
        assert (observation == first).all()
        assert (reward, terminated, truncated) == (-1, False, repeat == 49)


@pytest.mark.parametrize("rules", ["classic", "hasbro", "salvo", "pigeon8", "bent"])
def test_an_observation_follows_from_the_answers_alone(rules):
    def agent(position):
        told = bs.Position(str(position), rules, position.aimed)
        assert (told.observation == position.observation).all()
        return int(position.action_mask.argmax())

    assert "sunk" in str(bs.play(agent, rules, seed=1))


def test_ships_are_shown_only_as_far_as_the_rules_name_them(tmp_path):
    assert first_sinking("classic")[4:].sum() == 1
    named = first_sinking("hasbro")
    assert (named[4:].sum(axis=0) == named[HIT]).all()
    for setting, marks in [('wrecks = "shown"', 3), ('named = "never"', 0)]:
        (tmp_path / "rules.toml").write_text(f"{setting}\nships = [3, 3]")
        observation = first_sinking(tmp_path / "rules.toml")
        assert (observation[SUNK].sum(), observation[4:].sum()) == (marks, marks)


def test_a_salvo_is_answered_only_when_it_is_whole():
    env = gym.make(NAME, rules="salvo")
    env.reset(seed=1)
    for action in range(4):
        observation = env.step(action)[0]
        assert observation[AIMED].sum() == observation.sum() == action + 1
    observation = env.step(4)[0]
    assert (observation[AIMED].sum(), observation[[MISS, HIT]].sum()) == (0, 5)


def test_a_copy_goes_its_own_way():
    env = gym.make(NAME, render_mode="rgb_array")
    env.reset(seed=1)
    twin = copy.deepcopy(env)
    twin.step(0)
    assert (env.render() != twin.render()).any()
    env.step(0)
    assert (env.render() == twin.render()).all()


@pytest.mark.parametrize("rules", ["solo", "salvo"])
def test_the_vector_form_plays_as_single_environments_do(rules):
    ours = gym.make_vec(NAME, num_envs=8, rules=rules)
    theirs = gym.make_vec(NAME, num_envs=8, rules=rules, vectorization_mode="sync")
    assert isinstance(ours, bs.BattleshipVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)
    np.testing.assert_equal(ours.reset(seed=5), theirs.reset(seed=5))
    ours.action_space.seed(1)
    has_ended = False
    while not has_ended:
        actions = ours.action_space.sample()
        step = ours.step(actions)
        np.testing.assert_equal(step, theirs.step(actions))
        has_ended = (step[2] | step[3]).any()


def test_the_vector_form_starts_new_episodes_and_counts_their_shots():
    envs = gym.wrappers.vector.RecordEpisodeStatistics(gym.make_vec(NAME, num_envs=16, rules="solo"))
    _, info = envs.reset(seed=1)
    ended, fleets = np.zeros(16, dtype=bool), []
    for _ in range(200):
        observations, rewards, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
        assert (rewards == np.where(ended, 0, -1)).all()
        assert not observations[ended].any()
        ended = terminated
        for index in np.flatnonzero(ended):
            assert -info["episode"]["r"][index] == observations[index, [MISS, HIT]].sum()
            fleets.append(observations[index, HIT].tobytes())
    assert len(set(fleets)) == len(fleets) >= 64


def test_the_vector_form_takes_seeds_as_a_number_or_one_each():
    def boards(seed):
        envs = gym.make_vec(NAME, num_envs=3, rules="solo")
        envs.reset(seed=seed)
        return [envs.step([action] * 3)[0] for action in range(20)][-1].tolist()

    assert boards(np.uint8(254)) == boards(np.array([254, 255, 256])) != boards(1)
    assert boards([None, 255, None])[1] == boards(254)[1]
