"""The importer's figures for large files, and for files past each limit. Called by bench.py."""

import csv
import io
import json
import os
import resource
import struct
import subprocess
import tempfile
import time
import zipfile
import zlib
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any
from xml.sax.saxutils import escape

from editor import STARTER, in_english

MEMORY_CAP = 2 << 30
TOO_MANY = 200_001


@dataclass
class Run:
    seconds: float
    mebibytes: float
    status: int
    message: str


def run(command: list[Any], capped: bool = False) -> Run:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))

    with tempfile.TemporaryFile() as errors, tempfile.NamedTemporaryFile() as peak:
        began = time.monotonic()
        # A child of this process would count this one's memory in its own peak.
        status = subprocess.run(["/usr/bin/time", "-qf", "%M", "-o", peak.name, *command], stdout=subprocess.DEVNULL,
                                stderr=errors, preexec_fn=cap if capped else None,
                                env={**os.environ, "LC_ALL": "en_US.UTF-8", "LANGUAGE": "en"}).returncode
        seconds = time.monotonic() - began
        errors.seek(0)
        return Run(seconds, int(peak.read()) / 1024, status, errors.read().decode())


def median_run(command: list[Any], runs: int) -> tuple[float, float]:
    results = [run(command) for _ in range(runs)]
    if failed := [result for result in results if result.status != 0]:
        raise SystemExit(f"{command[0]} failed: {failed[0].message[:300]}")
    return median(result.seconds for result in results), median(result.mebibytes for result in results)


def questions(count: int) -> Iterator[tuple[str, list[str], int]]:
    """The starter pack's English questions over and over, numbered: text, options and the right one's place."""
    models = in_english(json.loads(STARTER.read_text()))["questions"]
    for at in range(count):
        model = models[at % len(models)]
        right = next(place for place, option in enumerate(model["options"]) if option.get("right"))
        yield f"{model['text']} ({at})", [option["text"] for option in model["options"]], right


def gift(count: int) -> bytes:
    escapes = str.maketrans({sign: "\\" + sign for sign in "\\:#={}~"})
    return "".join(f"::Q{at}::{text.translate(escapes)} {{\n"
                   + "".join(f"{'=' if place == right else '~'}{option.translate(escapes)}\n"
                             for place, option in enumerate(options)) + "}\n\n"
                   for at, (text, options, right) in enumerate(questions(count))).encode()


def sheet(count: int) -> bytes:
    text = io.StringIO()
    rows = ([stem, *options, "ABCD"[right]] for stem, options, right in questions(count))
    csv.writer(text).writerows([["Question", "A", "B", "C", "D", "Answer"], *rows])
    return text.getvalue().encode()


def zipped(members: dict[str, bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return file.getvalue()


def office(main: str, members: dict[str, bytes]) -> bytes:
    return zipped({"_rels/.rels": f"<Relationship Type='/officeDocument' Target='{main}'/>".encode(), **members})


def workbook(rows: int) -> bytes:
    def row(cells: list[str]) -> str:
        return "<row>" + "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in cells) + "</row>"

    cells = row(["Question", "A", "B", "Answer"]) + row(["Which?", "yes", "no", "A"]) * rows
    return office("xl/workbook.xml", {
        "xl/workbook.xml": b"<sheet name='a' r:id='s'/>",
        "xl/_rels/workbook.xml.rels": b"<Relationship Id='s' Target='sheet.xml'/>",
        "xl/sheet.xml": f"<sheetData>{cells}</sheetData>".encode()})


def huge_picture() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    side = 20_000
    png = (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", side, side, 1, 0, 0, 0, 0))
           + chunk(b"IDAT", zlib.compress(bytes((side // 8 + 1) * side))) + chunk(b"IEND", b""))
    return b"[html]<img src='data:image/png;base64," + b64encode(png).rstrip(b"=") + b"'>{=a ~b}"


def up_to_the_file_limit(piece: bytes) -> bytes:
    return piece * (250_000_000 // len(piece))


def paragraphs(*lines: str) -> bytes:
    return "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines).encode()


ODS_ROW = b"<table:table-row>" + b"<table:table-cell><text:p>a</text:p></table:table-cell>" * 4 + b"</table:table-row>"

# What is past a limit, how to make it, and what the refusal must name.
PAST_A_LIMIT: list[tuple[str, Callable[[], bytes], str]] = [
    ("a file of 257 MB", lambda: b"a" * (257 << 20), "256 MB"),
    ("an archive of 300 MB", lambda: zipped({"bank.txt": bytes(300 << 20)}), "256 MB"),
    ("200,001 in GIFT", lambda: gift(TOO_MANY), "200,000"),
    ("250 MB of GIFT", lambda: up_to_the_file_limit(gift(50)), "200,000"),
    ("200,001 in CSV", lambda: sheet(TOO_MANY), "200,000"),
    ("250 MB of CSV", lambda: up_to_the_file_limit(sheet(5000)), "200,000"),
    ("250 MB of Aiken", lambda: up_to_the_file_limit(b"Which?\nA. yes\nB. no\nANSWER: A\n\n"), "200,000"),
    ("200,001 typed", lambda: b"1. Which?\n  (a) yes\n  (b) no*\n" * TOO_MANY, "200,000"),
    ("250 MB of terms", lambda: up_to_the_file_limit(b"cat\tgato\ndog\tperro\n"), "200,000"),
    ("250 MB of Moodle XML", lambda: b"<quiz>" + up_to_the_file_limit(b"<question type='essay'></question>"),
     "200,000"),
    ("200,001 in QTI", lambda: b"<questestinterop>" + b"<item></item>" * TOO_MANY, "200,000"),
    ("200,001 from Open Trivia DB", lambda: json.dumps(
        {"response_code": 0, "results": [{"question": "Which?", "correct_answer": "a"}] * TOO_MANY}).encode(),
     "200,000"),
    ("200,001 in XLSX", lambda: workbook(TOO_MANY), "200,000"),
    ("200,001 in ODS", lambda: zipped({"mimetype": b"application/vnd.oasis.opendocument.spreadsheet", "content.xml":
                                       b"<table:table>" + ODS_ROW * (TOO_MANY + 1) + b"</table:table>"}), "200,000"),
    ("200,001 in DOCX", lambda: office("word/document.xml", {
        "word/document.xml": b"<w:body>" + paragraphs("Which?", "a) yes*", "b) no") * TOO_MANY + b"</w:body>"}),
     "500,000"),
    ("a text of 100 MB", lambda: b"word " * 20_000_000 + b"{=a ~b}", "5,000"),
    ("a million options", lambda: b"Which?{=a " + b"~b " * 1_000_000 + b"}", "limit of 8"),
    ("XML a million deep", lambda: b"<quiz><question>" + b"<a>" * 1_000_000, "200 levels"),
    ("HTML a million deep", lambda: b"[html]" + b"<div>" * 1_000_000 + b"{=a ~b}", "200 levels"),
    ("JSON a million deep", lambda: b'{"response_code":0,"results":' + b"[" * 1_000_000, "200"),
    ("a picture of 400 megapixels", huge_picture, "50 megapixels"),
]


def reading_figures(programs: Path, runs: int) -> dict[str, tuple[float, float]]:
    """Seconds and peak MiB, by what was read."""
    parse = "require(process.argv[1]).parse(require('fs').readFileSync(process.argv[2], 'utf8'))"
    peer = programs.resolve().parent / "peers/node_modules/gift-pegjs"
    figures = {}
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "bank"
        for name, make in (("CSV", sheet), ("GIFT", gift)):
            file.write_bytes(make(100_000))
            figures[name] = median_run([programs / "fairground-cli", "list", file, "--json"], runs)
        figures["gift-pegjs"] = median_run(["node", "-e", parse, peer, file], runs)
    return figures


def illustrated_quiz(count: int) -> bytes:
    """A Word file in which every tenth question has a photo of three megapixels."""
    command = ["convert", "-seed", "1", "-size", "2048x1536", "plasma:", "-quality", "85", "jpg:-"]
    photo = subprocess.check_output(command)
    body = b""
    photos = {}
    for at, (text, options, right) in enumerate(questions(count)):
        body += paragraphs(f"{at + 1}. {escape(text)}")
        if at % 10 == 0:
            photos[f"word/{at}.jpg"] = subprocess.check_output(
                ["convert", "-", "-roll", f"+{at}+0", "-quality", "85", "jpg:-"], input=photo)
            body += f"<w:p><w:r><w:drawing><pic:pic><a:blip r:embed='{at}'/></pic:pic></w:drawing></w:r></w:p>".encode()
        body += paragraphs(*(f"{'abcd'[place]}) {escape(option)}" for place, option in enumerate(options)),
                           f"Answer: {'abcd'[right]}")
    relations = "".join(f"<Relationship Id='{at}' Target='{at}.jpg'/>" for at in range(0, count, 10))
    return office("word/document.xml", {
        "word/document.xml": b"<w:body>" + body + b"</w:body>",
        "word/_rels/document.xml.rels": f"<Relationships>{relations}</Relationships>".encode(), **photos})


def pdf_seconds(programs: Path, count: int, runs: int) -> float:
    """For a quiz that LibreOffice has printed, with its right options in green."""
    page = "<meta charset=utf-8>" + "".join(
        f"<p>{at + 1}. {escape(text)}" + "".join(
            f"<br>{'abcd'[place]}) <font color={'green' if place == right else 'black'}>{escape(option)}</font>"
            for place, option in enumerate(options)) for at, (text, options, right) in enumerate(questions(count)))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "quiz.html").write_text(page)
        subprocess.run(["soffice", f"-env:UserInstallation={folder.as_uri()}/profile", "--headless", "--convert-to",
                        "pdf:writer_web_pdf_Export", "quiz.html"], cwd=folder, capture_output=True, check=True)
        command: list[str | Path] = [programs / "fairground-cli", "list", folder / "quiz.pdf", "--json"]
        if (read := len(json.loads(subprocess.check_output(command))["questions"])) != count:
            raise SystemExit(f"Only {read} of the PDF's {count} questions were read.")
        return median_run(command, runs)[0]


def preview_figures(programs: Path, count: int, runs: int) -> tuple[float, float]:
    """The seconds until the preview has the questions, and until it has them again after a correction."""
    with tempfile.NamedTemporaryFile() as file:
        Path(file.name).write_bytes(illustrated_quiz(count))
        results = [subprocess.check_output([programs / "preview-bench", file.name]).split() for _ in range(runs)]
    if [int(figure) for figure in results[0][2:]] != [count, count // 10]:
        raise SystemExit(f"Not all questions and photos were read: {results[0]}")
    return median(float(result[0]) for result in results), median(float(result[1]) for result in results)


def refusals(programs: Path) -> Iterator[tuple[str, Run, bool]]:
    """Each file past a limit, its run under the memory cap, and whether the message named the limit."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "bank"
        for name, make, limit in PAST_A_LIMIT:
            file.write_bytes(make())
            result = run([programs / "fairground-cli", "check", file], capped=True)
            yield name, result, result.status == 1 and limit in result.message
