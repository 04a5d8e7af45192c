"""An agent as a bot for the arena."""

import json
import sys
from contextlib import redirect_stdout

from ._agents import Agent
from ._native import BotGame, Rules


def run_bot(agent: Agent) -> None:
    """Plays by the bot protocol until the input ends. Its fleets are uniform, and the agent chooses each shot.

    What the agent prints goes to standard error, since standard output is for the answers.
    """
    for line in sys.stdin.buffer:
        message = json.loads(line)
        match message["type"]:
            case "start":
                game = BotGame(Rules.from_json(json.dumps(message["rules"])))
                seed, needs = message["seed"], message.get("needs", [])
            case "place":
                fleet = [{"ship": ship, "cells": cells} for ship, cells in game.place(seed)]
                print(json.dumps({"fleet": fleet, "knows": needs}), flush=True)
            case "shoot":
                with redirect_stdout(sys.stderr):
                    cells = [game.aim(agent(game.position())) for _ in range(message["count"])]
                print(json.dumps({"cells": cells, "knows": needs}), flush=True)
            case "result":
                game.add_result(line)
