"""A private X desktop with a window manager, whose pixels can be read cheaply."""

import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

SAMPLES = 2000


@contextmanager
def running(command: list[str], environment: dict[str, str]) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.terminate()


class Desktop:
    def __init__(self, environment: dict[str, str], framebuffer: mmap.mmap, pixels: int) -> None:
        self.environment = environment
        self._framebuffer = framebuffer
        self._pixels = pixels

    def sample(self) -> list[int]:
        """Pixels spread over the whole screen."""
        with memoryview(self._framebuffer) as file:
            return file[-4 * self._pixels:].cast("I")[:: self._pixels // SAMPLES | 1].tolist()

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(
            ["xdotool", *arguments], env=self.environment, check=True, capture_output=True, text=True
        ).stdout.strip()


@contextmanager
def desktop(width: int, height: int) -> Iterator[Desktop]:
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory())
        environment = {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": home, "XDG_RUNTIME_DIR": home,
                       "LANG": "C.UTF-8"}
        server = stack.enter_context(running(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", home,
             "-screen", "0", f"{width}x{height}x24"], environment))
        assert server.stdout
        environment["DISPLAY"] = ":" + server.stdout.readline().decode().strip()
        stack.enter_context(running(["openbox"], environment))
        time.sleep(1)
        file = stack.enter_context((Path(home) / "Xvfb_screen0").open("rb"))
        framebuffer = stack.enter_context(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        yield Desktop(environment, framebuffer, width * height)
