"""Our random play beside OpenSpiel's, in one run and on one core.

The test model `fireworks.yaml` has the rules of its `hanabi`, and is compared game for game, since
we ask a move as two or three questions. The rest are only yardsticks. Each of its games is played
by `evaluate_bots`, which runs wholly in C++; a sample played from Python beforehand gives
the mean number of decisions in a game. The two sides take turns, so that a slow spell of the
machine falls on both, and each figure is the median of the turns.

Usage: python beside_openspiel.py PATH_OF_UNDERCROFT
"""

import json
import random
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import pyspiel

TURNS = 5
SECONDS_A_TURN = 1.5


class Pair(NamedTuple):
    ours: str
    players: int
    counted: str
    theirs: str
    reach: float


FIREWORKS = Path(__file__).resolve().parents[1] / "crates/rulesets/tabletop/tests/models/fireworks.yaml"

PAIRS = [
    Pair("black-court", 4, "decisions", "chess", 12),
    Pair("ashmoor-delve", 2, "real_decisions", "hanabi", 1.5),
    Pair("gates-of-lethe", 2, "real_decisions", "backgammon", 12),
    Pair(str(FIREWORKS), 2, "games", "hanabi", 0.5),
]


def decisions_a_game(game: Any, games: int) -> float:
    """Every choice by a player counts, even a forced one. Chance does not."""
    rng, decisions = random.Random(1), 0
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                actions, weights = zip(*state.chance_outcomes())
                state.apply_action(rng.choices(actions, weights)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
                decisions += 1
    return decisions / games


def their_pace(game: Any, games: int) -> float:
    """Games for each CPU second."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    start = time.process_time()
    for seed in range(games):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return games / (time.process_time() - start)


def our_pace(program: str, pair: Pair, games: int) -> tuple[float, float, float]:
    """Decisions, rounds and games for each CPU second."""
    options = [f"--games={games}", f"--players={pair.players}", "--threads=1", "--bare", "--json"]
    report = json.loads(subprocess.check_output([program, "sim", pair.ours, *options]))
    seconds = report["timing"]["cpu_seconds"]
    return report[pair.counted] / seconds, report["mean_rounds"] * games / seconds, games / seconds


def compare(program: str, pair: Pair) -> None:
    game = pyspiel.load_game(pair.theirs)
    their_games = max(1, int(their_pace(game, 50) * SECONDS_A_TURN))
    our_games = int(our_pace(program, pair, 2000)[2] * SECONDS_A_TURN)
    length = decisions_a_game(game, their_games)
    turns = [(our_pace(program, pair, our_games), their_pace(game, their_games)) for _ in range(TURNS)]
    decisions, rounds, games = (statistics.median(ours[nth] for ours, _ in turns) for nth in range(3))
    theirs = statistics.median(pace for _, pace in turns)
    if pair.counted == "games":
        decisions, ratio = games * length, statistics.median(ours[2] / pace for ours, pace in turns)
    else:
        ratio = statistics.median(ours[0] / (pace * length) for ours, pace in turns)
    print(f"{Path(pair.ours).stem:<16}{decisions:>12,.0f}{rounds:>12,.0f}{games:>12,.0f}")
    print(f"{pair.theirs:<16}{theirs * length:>12,.0f}{'':>12}{theirs:>12,.0f}")
    print(f"{'ratio':<16}{ratio:>11.2f}×  (the aim is {pair.reach}×)\n", flush=True)


if __name__ == "__main__":
    print(f"{'per CPU second':<16}{'decisions':>12}{'rounds':>12}{'games':>12}")
    for each in PAIRS:
        compare(sys.argv[1], each)
