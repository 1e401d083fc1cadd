"""A Black Court bot that plays through `undercroft stdio`, by a few rules of thumb."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def rating(choice: Json, pieces: dict[str, Json]) -> float:
    """Strike the weakest enemy, heal the badly hurt, and otherwise stand still and guard."""
    action = choice["action"]
    if action["kind"] != "ability":
        return 0 if action["kind"] == "hold" else -1
    target = pieces[action["target"]]
    if target["side"] == "enemy":
        return 100 - target["hp"]
    return 1 + target["full_hp"] - target["hp"]


def find(program: str) -> str:
    """In the release archive that this script came in, or else on the PATH."""
    found = shutil.which(program, path=Path(__file__).resolve().parents[1]) or shutil.which(program)
    return found or sys.exit(f"Cannot find `{program}`: give its path after the number of games.")


def main(games: int, program: str) -> None:
    command = [find(program), "stdio", "black-court"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as engine:
        assert engine.stdin and engine.stdout
        results: list[str] = []
        for line in engine.stdout:
            message = json.loads(line)
            reply: Json
            if message["type"] == "ask":
                pieces = {piece["id"]: piece for piece in message["view"]["board"]["pieces"]}
                best = max(message["choices"], key=lambda choice: rating(choice, pieces))
                reply = {"choose": best["id"]}
            elif message["type"] == "end":
                results.append(message["result"])
                if len(results) >= games:
                    break
                reply = {"reset": len(results) + 1}
            else:
                sys.exit(message["reason"])
            print(json.dumps(reply), file=engine.stdin, flush=True)
    print(f"Won {results.count('win')} of {len(results)}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=100)
    parser.add_argument("program", nargs="?", default="undercroft")
    main(**vars(parser.parse_args()))
