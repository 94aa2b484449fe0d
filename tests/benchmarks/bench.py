"""The measurements behind docs/performance.md. Start it with scripts/bench."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from desktop import Desktop, desktop, running
from editor import editing_figures
from importing import pdf_seconds, preview_figures, reading_figures, refusals

RUNS = 5
SETTLE_SECONDS = 6
MINIMISED_SECONDS = 10

# The keys that lead into the middle of each game.
MID_GAME = {
    "doors": ["Return", "Return", "1", "n", "space"],
    "darts": ["space"],
    "millionaire": ["Return"],
}

# By the name that editor-bench prints: what it is, its unit, and its target.
EDITING = {
    "open": ("Open", "ms", 1000),
    "save": ("Save", "ms", 1000),
    "search": ("The slowest search", "ms", 100),
    "form": ("The slowest keystroke in the form", "ms", 16),
    "table": ("The slowest keystroke in the table", "ms", 16),
    "recovery": ("From an edit to its recovery copy", "ms", 2000),
    "memory": ("Peak memory", "MiB", 300),
}

# The same for phones-bench.
PHONES = {
    "join": ("All have the page and a team", "ms", 5000),
    "round": ("The slowest question, until all are acknowledged", "ms", 1000),
    "wait": ("99% of votes are acknowledged", "ms", 100),
    "memory": ("Growth of memory", "MiB", 50),
}

# Without these GCompris opens on a welcome dialog instead of its home screen, and looks for downloads.
GCOMPRIS_SETTINGS = """[%General]
enableAutomaticDownloads=false
enableAudioVoices=false
enableBackgroundMusic=false
[Internal]
exeCount=2
lastGCVersionRan=9999999
"""


def start_up(screen: Desktop, command: list[str]) -> tuple[float, float]:
    """Seconds until nine tenths of the screen first look as they do once settled, and the peak MiB."""
    time.sleep(0.5)
    blank = screen.sample()
    began = time.monotonic()
    with running(command, screen.environment) as process:
        frames = []
        while (elapsed := time.monotonic() - began) < SETTLE_SECONDS:
            frames.append((elapsed, screen.sample()))
            time.sleep(0.01)
        status = Path(f"/proc/{process.pid}/status").read_text()
    settled = frames[-1][1]

    def looks_settled(frame: list[int]) -> bool:
        return sum(one == other for one, other in zip(frame, settled)) >= 0.9 * len(settled)

    if looks_settled(blank):
        sys.exit(f"{command[0]} drew nothing")
    peak = int(status.split("VmHWM:")[1].split()[0]) / 1024
    return next(elapsed for elapsed, frame in frames if looks_settled(frame)), peak


def median_start_up(screen: Desktop, command: list[str]) -> tuple[float, float]:
    start_up(screen, command)  # Fills the caches and the profile.
    runs = [start_up(screen, command) for _ in range(RUNS)]
    return median(seconds for seconds, _ in runs), median(peak for _, peak in runs)


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def minimised_percent(screen: Desktop, program: str, game: str) -> float:
    with running([program, "--game", game], screen.environment) as process:
        window = screen.xdotool("search", "--sync", "--onlyvisible", "--name", "^Fairground$")
        time.sleep(1)
        screen.xdotool("key", "--delay", "200", *MID_GAME[game])
        screen.xdotool("windowminimize", "--sync", window)
        before = processor_seconds(process.pid)
        time.sleep(MINIMISED_SECONDS)
        return 100 * (processor_seconds(process.pid) - before) / MINIMISED_SECONDS


def report(what: str, measured: str, target: str, met: bool) -> bool:
    print(f"| {what} | {measured} | {target} | {'met' if met else 'MISSED'} |", flush=True)
    return met


def measure_editor(programs: Path) -> bool:
    with desktop(1280, 720) as screen:
        seconds, _ = median_start_up(screen, [str(programs / "fairground"), "--edit"])
        theirs, _ = median_start_up(screen, ["kwordquiz"])
        small, large = (editing_figures(screen, programs / "editor-bench", count, RUNS) for count in (5_000, 50_000))
        pictured = {photos: editing_figures(screen, programs / "editor-bench", 10 * photos, RUNS, photos)
                    for photos in (20, 200)}
    results = [report("Start to a drawn editor", f"{seconds:.2f} s", f"below KWordQuiz's {theirs:.2f} s",
                      seconds < theirs)]
    for name, (what, unit, most) in EDITING.items():
        growth = large[name] / small[name]
        results.append(report(f"{what}, 5,000 and 50,000 questions",
                              f"{small[name]:.1f} and {large[name]:.1f} {unit}, {growth:.1f} ×",
                              f"under {most} {unit}, at most 10 ×", large[name] < most and growth <= 10))
    for photos, figures in pictured.items():
        results.append(report(f"Written for 81 keystrokes, {10 * photos} questions with {photos} photos",
                              f"{figures['written']:.1f} MB for a pack of {figures['pack']:.1f} MB",
                              f"under {photos // 2} MB", figures["written"] < photos / 2))
    return all(results)


def measure_import(programs: Path) -> bool:
    figures = reading_figures(programs, RUNS)
    theirs = figures.pop("gift-pegjs")[0]
    results = [report(f"List 100,000 questions of {name}", f"{seconds:.2f} s, {peak:.0f} MiB", "under 1 s and 300 MiB",
                      seconds < 1 and peak < 300) for name, (seconds, peak) in figures.items()]
    ratio = theirs / figures["GIFT"][0]
    results.append(report("Against gift-pegjs", f"{ratio:.1f} × as fast as its {theirs:.1f} s", "10 ×", ratio >= 10))
    for scale in (1, 10):
        first, again = preview_figures(programs, 200 * scale, RUNS)
        results.append(report(f"Preview {200 * scale} questions with {20 * scale} photos", f"{first:.2f} s",
                              f"{1.5 * scale} s", first <= 1.5 * scale))
        results.append(report("  after a correction", f"{again:.2f} s", f"{0.2 * scale} s", again <= 0.2 * scale))
        seconds = pdf_seconds(programs, 200 * scale, RUNS)
        results.append(report(f"A PDF of {200 * scale} questions", f"{seconds:.2f} s", f"{1.5 * scale} s",
                              seconds <= 1.5 * scale))
    for name, run, named in refusals(programs):
        results.append(report(f"Refuse {name}", f"{run.seconds:.2f} s, {run.mebibytes:.0f} MiB",
                              "names the limit within 3 s, in 2 GB", named and run.seconds < 3))
    return all(results)


def stage_figures(screen: Desktop, programs: Path, *arguments: str) -> list[tuple[str, float]]:
    output = subprocess.check_output([programs / "stage-frames", *arguments], env=screen.environment, text=True)
    return [(name, float(figure)) for name, figure in (line.split("\t") for line in output.splitlines())]


def measure_stage(programs: Path) -> bool:
    fairground = str(programs / "fairground")
    results = []
    with desktop(1280, 720) as screen:
        settings = Path(screen.environment["HOME"]) / ".config/gcompris/gcompris-qt.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(GCOMPRIS_SETTINGS)
        screen.xdotool("mousemove", "0", "400")  # Off every button, so that no hover animation is timed.
        seconds, peak = median_start_up(screen, [fairground, "--fullscreen"])
        their_seconds, their_peak = median_start_up(screen, ["gcompris-qt", "--fullscreen"])
        ratio = seconds / their_seconds
        results.append(report("Start to a drawn home screen",
                              f"{seconds:.2f} s, {ratio:.2f} × GCompris's {their_seconds:.2f} s", "0.4 ×",
                              ratio <= 0.4))
        results.append(report("Peak memory at the home screen", f"{peak:.0f} MiB",
                              f"below GCompris's {their_peak:.0f} MiB", peak < their_peak))
        for game in MID_GAME:
            percent = minimised_percent(screen, fairground, game)
            results.append(report(f"Minimised in {game}", f"{percent:.1f}% of a core", "under 2%", percent < 2))
        for game, taken in stage_figures(screen, programs, "resume"):
            results.append(report(f"Resume 2,000 moves of {game}", f"{taken:.0f} ms", "under 200 ms", taken < 200))
    for width, height in ((1280, 720), (1920, 1080)):
        with desktop(width, height) as screen:
            rates = stage_figures(screen, programs)
        for name, rate in rates:
            results.append(report(f"{name}, {height}p", f"{rate} fps", "55 fps", rate >= 55))
    return all(results)


def median_figures(screen: Desktop, *command: Path | str) -> dict[str, float]:
    """Of three runs the median, but the sum of what must never happen."""
    runs = []
    for _ in range(3):
        output = subprocess.check_output(command, env=screen.environment, text=True)
        runs.append({name: float(figure) for name, figure in (line.split("\t") for line in output.splitlines())})
    return {name: sum(run[name] for run in runs) if name in ("miscounted", "late")
            else median(run[name] for run in runs) for name in runs[0]}


def measure_phones(programs: Path) -> bool:
    with desktop(1280, 720) as screen:
        few, many = (median_figures(screen, programs / "phones-bench", phones) for phones in ("50", "500"))
    results = []
    for name, (what, unit, most) in PHONES.items():
        growth = many[name] / few[name]
        results.append(report(f"{what}, 50 and 500 phones",
                              f"{few[name]:.0f} and {many[name]:.0f} {unit}, {growth:.1f} ×",
                              f"under {most} {unit}, at most 10 ×", many[name] < most and growth <= 10))
    for name, what in (("joinFrames", "The lobby while 500 join"), ("frames", "The slowest question or verdict")):
        results.append(report(what, f"{many[name]:.0f} fps", "30 fps", many[name] >= 30))
    wrong = few["miscounted"] + many["miscounted"]
    votes = f"{many['acknowledged']:.0f} votes with {many['returns']:.0f} drops"
    results.append(report(f"Lost or counted twice, of {votes}", f"{wrong:.0f}", "0", wrong == 0))
    return all(results)


def measure_maths(programs: Path) -> bool:
    with desktop(1280, 720) as screen:
        lab = median_figures(screen, programs / "maths-bench")
        formulas = median_figures(screen, programs / "maths-bench", "formulas")
    results = []
    for name in (key.removesuffix(" time") for key in lab if key.endswith(" time")):
        taken, stall, memory = (lab[f"{name} {figure}"] for figure in ("time", "stall", "memory"))
        results.append(report(f"{name}, 10 million", f"{taken:.0f} ms, stalls of {stall:.0f} ms, {memory:+.1f} MiB",
                              "under 1 s, 100 ms and 5 MiB", taken < 1000 and stall < 100 and memory < 5))
    results.append(report("Questions and answers after the first that wait for a formula", f"{formulas['late']:.0f}",
                          "0", formulas["late"] == 0))
    print(f"MathJax loads in {formulas['load']:.0f} ms, the first question waits {formulas['first']:.0f} ms, "
          f"and the match takes {formulas['memory']:.0f} MiB.")
    return all(results)


def measure_classes(programs: Path) -> bool:
    with desktop(1280, 720) as screen:
        command = [str(programs / "fairground"), "--fullscreen", "--software"]
        empty, _ = median_start_up(screen, command)
        folder = Path(screen.environment["HOME"]) / ".local/share/Fairground"
        subprocess.run([programs / "classes-bench", folder], env=screen.environment, check=True)
        full, _ = median_start_up(screen, command)
        figures = median_figures(screen, programs / "classes-bench", folder)
    print(f"2,000 matches and 300 pupils take {figures['size']:.0f} MB.")
    return all([
        report("Start with 2,000 matches", f"{full:.2f} s", f"within a tenth of {empty:.2f} s", full < 1.1 * empty),
        report("The list of matches", f"{figures['list']:.0f} ms", "under 200 ms", figures["list"] < 200),
        report("A class's progress", f"{figures['progress']:.0f} ms", "under 200 ms", figures["progress"] < 200)])


def measure_library(programs: Path) -> bool:
    with desktop(1280, 720) as screen:
        def opening(packs: int) -> tuple[float, float]:
            """The first time, when every pack is read, and from then on."""
            folder = Path(screen.environment["HOME"]) / f"library-{packs}"
            first = subprocess.check_output([programs / "library-bench", folder, str(packs)], env=screen.environment)
            return float(first.split()[1]), median_figures(screen, programs / "library-bench", folder)["open"]

        (first, later), (first_large, later_large) = opening(500), opening(5000)
    print(f"Reading 500 new packs takes {first:.0f} ms, and 5,000 take {first_large:.0f} ms. "
          f"From then on 5,000 open in {later_large:.0f} ms.")
    return report("A library of 500 packs", f"{later:.0f} ms", "under 200 ms", later < 200)


def measure_cards(programs: Path) -> bool:
    with desktop(1920, 1080) as screen:
        def figures(part: str) -> dict[str, float]:
            output = subprocess.check_output([programs / "cards-bench", part], env=screen.environment, text=True)
            return {name: float(figure) for name, figure in (line.split("\t") for line in output.splitlines())}

        single, live, reach = figures("mistakes"), figures("live"), figures("range")
    print("Caught at each distance: " + ", ".join(f"{name}: {share:.0f}%" for name, share in reach.items()))
    wrong = single["wrong"] + live["miscounted"]
    return all([
        report("Wrong readings", f"{wrong:.0f} of {single['readings']:.0f}", "0 of 10,000",
               wrong == 0 and single["readings"] >= 10000),
        report("Caught within 3 s", f"{live['caught']:.1f}%", "97%", live["caught"] >= 97),
        report("Frames read", f"{live['read']:.1f} a second", "8", live["read"] >= 8),
        report("The stage meanwhile", f"{live['drawn']:.0f} fps", "30", live["drawn"] >= 30)])


def main(programs: Path, wanted: list[str]) -> bool:
    parts = {"stage": measure_stage, "editor": measure_editor, "import": measure_import, "phones": measure_phones,
             "maths": measure_maths, "classes": measure_classes, "cards": measure_cards, "library": measure_library}
    if unknown := set(wanted) - set(parts):
        sys.exit(f"There is no part {unknown.pop()}. The choices are: {', '.join(parts)}")
    print("| What | Measured | Target | |\n|---|---|---|---|")
    return all([parts[name](programs) for name in wanted or parts])


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]), sys.argv[2:]) else 1)
