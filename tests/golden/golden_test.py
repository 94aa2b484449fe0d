"""What the command line prints for seeded games, lists, odds and the frozen matches does not move.

usage: golden_test.py CLI [--record | --show CASE]

--record writes the expected results again, for a change that is meant. --show prints the output behind a digest,
to compare two builds.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

HERE = Path(__file__).resolve().parent
SAMPLES = HERE.parent / "samples"
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}
SEEDS = 25


def draw(*what, below):
    """The same in every version of Python, which its own `random` does not promise."""
    return int(hashlib.sha256(repr(what).encode()).hexdigest(), 16) % below


def made_pack(count, **rules):
    """Questions of 2 to 8 options and of every difficulty, some of them pinned, locked or translated."""
    questions = []
    for at in range(count):
        size = 2 + draw("size", at, below=7)
        options = [{"text": f"Choice {at}.{option}", "right": option == draw("right", at, below=size),
                    "pinned": at % 5 == 0 and option == size - 1} for option in range(size)]
        text = f"Which is the river number {at}?"
        questions.append({"text": {"en": text, "fr": f"Quel est le fleuve {at} ?"} if at % 2 else text,
                          "options": options, "lockOrder": at % 7 == 3, "explanation": f"Because {at}",
                          "hint": f"Hint {at}", "topic": f"Topic {at % 3}",
                          **({"difficulty": ["easy", "medium", "hard"][at % 4]} if at % 4 < 3 else {})})
    return {"format": "fairpack", "version": 1, "title": "Golden", "language": "en", "questions": questions, **rules}


def action_for(game, state, seed, step):
    """Mostly one that fits, and now and then one that is refused or ends the game."""
    chance = draw(game, seed, step, below=40)
    number = 1 + draw("number", seed, step, below=3)
    if game == "darts":
        return "throw" if chance else "spin"
    if game == "doors":
        usual = {"pick": f"door {number}", "confirm": "keep" if chance % 2 else f"change {number}", "spin": "spin"}
        return ["quit", "door 9", "next"][chance] if chance < 3 else usual.get(state["phase"], "next")
    if chance < 8:
        return ["walk", f"answer {number}", "answer 9", "next", "fifty", "fifty", "search", "search"][chance]
    return f"answer {state['question']['right']}" if state["phase"] == "ask" else "next"


def replays(cli, game, pack, language):
    lines = []
    for seed in range(SEEDS):
        command = [cli, "replay", game, "--pack", pack, "--seed", str(seed * 0x9E3779B97F4A7C15 % 2**64),
                   "--lang", language]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              env=ENVIRONMENT, encoding="utf-8") as process:
            for step in range(200):
                state = json.loads(process.stdout.readline())
                lines.append(state)
                if state["over"]:
                    break
                print(action_for(game, state, seed, step), file=process.stdin, flush=True)
            assert state["over"], command
    return lines


def printed(cli, *arguments):
    text = subprocess.run([cli, *arguments], check=True, capture_output=True, env=ENVIRONMENT, encoding="utf-8").stdout
    return json.loads(text) if "--json" in arguments else text.splitlines()


def cases(cli, folder):
    packs = {"sample": SAMPLES / "pack-v1.fairpack"}
    in_order = {"shuffleQuestions": False, "shuffleOptions": False}
    for name, pack in {"classic": made_pack(40), "short": made_pack(7),
                       "ordered": made_pack(20, millionaire=in_order, doors={"lossCosts": False})}.items():
        packs[name] = folder / f"{name}.fairpack"
        packs[name].write_text(json.dumps(pack))
    found = {"replay millionaire classic fr": partial(replays, cli, "millionaire", packs["classic"], "fr")}
    for name, pack in packs.items():
        for game in ("doors", "darts", "millionaire"):
            found[f"replay {game} {name}"] = partial(replays, cli, game, pack, "en")
        for command in ("list", "odds"):
            found[f"{command} {name}"] = partial(printed, cli, command, pack)
            found[f"{command} {name} json"] = partial(printed, cli, command, pack, "--json")
    return found


def rounded(value):
    """The last digits of a chance may differ between compilers."""
    if isinstance(value, dict):
        return {key: rounded(item) for key, item in value.items()}
    if isinstance(value, list):
        return [rounded(item) for item in value]
    return round(value, 9) if isinstance(value, float) else value


def as_text(value):
    return json.dumps(rounded(value), indent=1, sort_keys=True, ensure_ascii=False) + "\n"


def main(cli, flag="", shown=""):
    with tempfile.TemporaryDirectory() as folder:
        found = cases(cli, Path(folder))
        if flag == "--show":
            print(as_text(found[shown]()), end="")
            return 0
        digests = {name: hashlib.sha256(as_text(run()).encode()).hexdigest()[:16] for name, run in found.items()}
    reports = {match.name: printed(cli, "report", match, "--json") for match in sorted(SAMPLES.glob("*.fairmatch"))}
    moved = []
    for file, results in {HERE / "digests.json": digests, HERE / "reports.json": reports}.items():
        if flag == "--record":
            file.write_text(as_text(results), encoding="utf-8")
        expected = json.loads(file.read_text(encoding="utf-8"))
        moved += [name for name in sorted({*expected, *results}) if expected.get(name) != rounded(results.get(name))]
    for name in moved:
        print("Has changed:", name)
    return 1 if moved else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
