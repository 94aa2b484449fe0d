"""The editor's figures for large packs. Called by bench.py."""

import base64
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from desktop import Desktop

STARTER = Path(__file__).resolve().parents[2] / "resources/packs/starter.fairpack"


def in_english(value: Any) -> Any:
    if isinstance(value, dict):
        return value["en"] if "en" in value else {key: in_english(item) for key, item in value.items()}
    return [in_english(item) for item in value] if isinstance(value, list) else value


def photo(seed: int) -> str:
    """In base64. It has about the detail, and so the size, of a photo that the editor has taken in."""
    command = f"convert -seed {seed} -size 1440x1080 plasma: -blur 0x1 -quality 88 jpg:-".split()
    return base64.b64encode(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout).decode()


def large_pack(questions: int, photos: int = 0) -> str:
    """The starter pack's English questions, with their explanations and hints, over and over and numbered."""
    pack = in_english(json.loads(STARTER.read_text()))
    models = pack["questions"]
    pack["id"] = "large"
    pack["questions"] = [{**models[at % len(models)], "text": f"{models[at % len(models)]['text']} ({at})"}
                         for at in range(questions)]
    pack["pictures"] = {str(at): {"data": photo(at), "description": "A photo"} for at in range(photos)}
    for at in range(photos):
        pack["questions"][at]["picture"] = str(at)
    return json.dumps(pack, indent=2, ensure_ascii=False)


def editing_figures(screen: Desktop, program: Path, questions: int, runs: int, photos: int = 0) -> dict[str, float]:
    """The median of each figure that the program prints."""
    content = large_pack(questions, photos)
    figures: dict[str, list[float]] = {"pack": [len(content) / 1e6]}
    for _ in range(runs):
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "large.fairpack"
            file.write_text(content)
            output = subprocess.run([program, file], env=screen.environment, check=True, text=True,
                                    stdout=subprocess.PIPE).stdout
        for name, figure in (line.split("\t") for line in output.splitlines()):
            figures.setdefault(name, []).append(float(figure))
    return {name: median(values) for name, values in figures.items()}
