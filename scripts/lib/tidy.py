"""Runs clang-tidy on each C++ file named, skipping those that have passed with the same content.

A file's key covers its flags, the configuration, the tool's version, and every file that it includes.
"""

import hashlib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

# Versions before 21 check all of Qt's headers in every file, which takes five times as long.
TIDY = shutil.which("clang-tidy-22") or "clang-tidy"
CLANG = Path(shutil.which(TIDY) or TIDY).resolve().with_name("clang++")
TOP = Path(__file__).resolve().parents[2]
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "fairground-tidy"

# Clang cannot read GCC's precompiled headers, so it makes its own.
PRECOMPILED = re.compile(r" -include (\S*cmake_pch\S*)")
DROPPED = re.compile(r" -include \S*cmake_pch\S*| -Winvalid-pch| -fpch-preprocess| -o \S+ -c \S+$")


@cache
def digest(path: str) -> bytes:
    return hashlib.sha256(Path(path).read_bytes()).digest()


def key(source: str, compiler: str, flags: list[str], version: bytes) -> str:
    rule = subprocess.check_output([compiler, *flags, "-M", source], text=True)
    inputs = shlex.split(rule.replace("\\\n", " "))[1:] + [str(TOP / ".clang-tidy")]
    return hashlib.sha256(version + " ".join(flags).encode() + b"".join(map(digest, inputs))).hexdigest()


class Headers:
    """Each target's precompiled header, made when the first of its files needs it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.locks: dict[Path, threading.Lock] = {}

    def flags_for(self, command: str, flags: list[str]) -> list[str]:
        header = PRECOMPILED.search(command)
        if not header or not CLANG.exists():
            return []
        made = self.folder / hashlib.sha256(" ".join([header[1], *flags]).encode()).hexdigest()
        with self.locks.setdefault(made, threading.Lock()):
            if not made.exists():
                subprocess.run([str(CLANG), *flags, "-w", "-D__clang_analyzer__", "-fpch-instantiate-templates",
                                "-x", "c++-header", header[1], "-o", str(made)], check=True)
        return ["-include-pch", str(made)]


def passes(source: str, command: str, version: bytes, headers: Headers) -> bool:
    compiler, *flags = shlex.split(DROPPED.sub("", command))
    stamp = PASSED / key(source, compiler, flags, version)
    if stamp.exists():
        return True
    flags += headers.flags_for(command, flags)
    run = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True)
    if run.returncode == 0:
        stamp.touch()
    else:
        print(run.stdout + run.stderr, flush=True)
    return run.returncode == 0


def main(names: list[str]) -> bool:
    PASSED.mkdir(parents=True, exist_ok=True)
    entries = json.loads((TOP / "build/compile_commands.json").read_text())
    commands = {str(Path(entry["file"]).resolve()): entry["command"] for entry in entries}
    sources = [str(Path(name).resolve()) for name in names]
    if unbuilt := [source for source in sources if source not in commands]:
        sys.exit(f"No target builds these: {unbuilt}")
    version = subprocess.check_output([TIDY, "--version"]).split(b"Host CPU")[0]
    # Neighbours would wait for the same header.
    sources.sort(key=digest)
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        headers = Headers(Path(folder))
        return all(list(pool.map(lambda source: passes(source, commands[source], version, headers), sources)))


if __name__ == "__main__":
    sys.exit(0 if main(sys.argv[1:]) else 1)
