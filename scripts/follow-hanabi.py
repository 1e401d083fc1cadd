"""Holds the test model `fireworks.yaml` to OpenSpiel's `hanabi`: the same legal moves and the same score throughout.

A seed deals the same cards in the same order however they are played. So each game is first run to the end of
its deck to learn that order, and then played again beside OpenSpiel's, which is dealt the same.

Usage: python follow-hanabi.py PATH_OF_UNDERCROFT [GAMES]
"""

import json
import random
import subprocess
import sys
from pathlib import Path
from typing import Any

import pyspiel

Json = dict[str, Any]
Move = tuple[str, ...]

MODEL = Path(__file__).resolve().parents[1] / "crates/rulesets/tabletop/tests/models/fireworks.yaml"
COLOURS = ["red", "yellow", "green", "white", "blue"]


class Ours:
    def __init__(self, program: str, players: int) -> None:
        command = [program, "stdio", str(MODEL), f"--players={players}"]
        self.engine = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
        self.now = self.read()

    def read(self) -> Json:
        assert self.engine.stdout
        message: Json = json.loads(self.engine.stdout.readline())
        assert message["type"] != "refused", message["reason"]
        return message

    def send(self, message: Json) -> None:
        print(json.dumps(message), file=self.engine.stdin, flush=True)
        self.now = self.read()

    def play(self, move: Move) -> None:
        for part in move:
            self.send({"choose": f"choose:{part}"})

    def offered(self) -> set[str]:
        return {choice["id"].removeprefix("choose:") for choice in self.now["choices"]}

    def zone(self, name: str, seat: int | None = None) -> Json:
        return next(it for it in self.now["view"]["zones"] if (it["zone"], it["seat"]) == (name, seat))

    def score(self) -> int:
        lives = next(it["amount"] for it in self.now["view"]["counters"] if it["id"] == "lives")
        return int(self.zone("sky")["count"]) if lives else 0


def deck_order(ours: Ours, seed: int, players: int) -> list[str]:
    """Each card is seen by the next seat to decide after the one that drew it."""
    ours.send({"reset": seed})
    dealt = [ours.zone("hand", seat)["cards"] for seat in range(2, players + 1)]
    order: list[str] = []
    while len(order) < 50:
        seat = ours.now["choices"][0]["seat"]
        discards = "discard" in ours.offered()
        ours.play(("discard" if discards else "tell_rank",))
        while ours.now["choices"][0]["seat"] == seat:
            ours.play((min(ours.offered()),))
        hand = ours.zone("hand", seat)["cards"]
        order = order or hand + [card for other in dealt for card in other]
        order += hand[-1:] if discards else []
    return order


def move_of(action: int, seat: int, players: int) -> Move:
    size = 5 if players < 4 else 4
    if action < 2 * size:
        return ("discard" if action < size else "play", f"card-{action % size + 1}")
    is_rank, hint = divmod(action - 2 * size, 5 * (players - 1))
    friend = f"player-{(seat + hint // 5 + 1) % players + 1}"
    return ("tell_rank", friend, str(hint % 5 + 1)) if is_rank else ("tell_colour", friend, COLOURS[hint % 5])


def our_moves(ours: Ours, seed: int, past: list[Move], start: Move = ()) -> set[Move]:
    """Every way through the questions of one turn. There is no undo here, so each is reached from the start."""
    if start:
        ours.send({"reset": seed})
        ours.play(tuple(part for move in [*past, start] for part in move))
    moves = {(*start, part) for part in ours.offered()}
    is_whole = {move for move in moves if len(move) == (3 if move[0].startswith("tell") else 2)}
    return is_whole.union(*(our_moves(ours, seed, past, move) for move in moves - is_whole))


def follow(ours: Ours, seed: int, players: int) -> bool:
    """Whether the game reached the end of the deck. On odd seeds the players peek, and so last that long."""
    order, rng = deck_order(ours, seed, players), random.Random(seed)
    theirs = pyspiel.load_game("hanabi", {"players": players}).new_initial_state()
    size = 5 if players < 4 else 4
    hands: list[list[str]] = [[] for _ in range(players)]
    past: list[Move] = []
    ours.send({"reset": seed})
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            next(hand for hand in hands if len(hand) < size).append(order[0])
            _, colour, rank = order.pop(0).split("_")
            theirs.apply_action(5 * COLOURS.index(colour) + int(rank) - 1)
            continue
        seat = theirs.current_player()
        legal = {move_of(action, seat, players): action for action in theirs.legal_actions()}
        assert ours.now["choices"][0]["seat"] == seat + 1
        assert ours.zone("hand", seat + 1)["cards"] is None, "a seat was sent its own hand"
        sky = ours.zone("sky")["cards"]
        found = our_moves(ours, seed, past) if rng.random() < THOROUGH else None
        assert found is None or found == set(legal), f"seed {seed}: {found ^ set(legal)}"
        if found is not None:
            ours.send({"reset": seed})
            ours.play(tuple(part for move in past for part in move))

        def fits(move: Move) -> bool:
            card = hands[seat][int(move[1][-1]) - 1]
            return int(card[-1]) == 1 + sum(it[:-1] == card[:-1] for it in sky)

        plays = [move for move in legal if move[0] == "play" and fits(move)]
        safe = plays or [move for move in legal if move[0] != "play"]
        move = rng.choice(safe if seed % 2 else list(legal))
        for nth, part in enumerate(move):
            assert ours.offered() == {it[nth] for it in legal if it[:nth] == move[:nth]}, f"seed {seed}"
            ours.play((part,))
        theirs.apply_action(legal[move])
        past.append(move)
        if len(move) == 2:
            del hands[seat][int(move[1][-1]) - 1]
        assert ours.score() == theirs.returns()[0], f"seed {seed}: the scores differ"
    assert ours.now["type"] == "end", f"seed {seed}: ours goes on"
    return not order


#: The share of turns at which every branch is listed. At the rest, each question on the way is compared.
THOROUGH = 0.01

if __name__ == "__main__":
    games = int(sys.argv[2]) if len(sys.argv) > 2 else 1000
    tables = {players: Ours(sys.argv[1], players) for players in range(2, 6)}
    ended = sum(follow(tables[2 + seed // 2 % 4], seed, 2 + seed // 2 % 4) for seed in range(games))
    print(f"{games} games agree, and {ended} of them reached the end of the deck.")
