"""Each function's own bundle, and the processor time to import its handler and make its clients,
beside those of an earlier commit: `AGAINST`, by default HEAD. It needs Linux and python3.13."""

import os
import platform
import statistics
import subprocess
import tempfile
from pathlib import Path

from benchmarks.support.in_processes import SETTINGS
from benchmarks.support.loopback_aws import serving
from benchmarks.support.report import print_table
from benchmarks.support.stand_in import StandIn

ROOT = Path(__file__).parents[1]
RUNS = 31
PYTHON_CHOICE = {"PYENV_VERSION": "3.13"}  # as in bundles/Makefile
PROCESSOR = "Arm" if platform.machine() == "aarch64" else "X86"
LIBRARIES, NUMPY, SENDING = (f"{n}{PROCESSOR}Layer" for n in ("Libraries", "Numpy", "Deliveries"))
FUNCTIONS = {  # each with its handler and its layers
    "RestFunction": ("rest", LIBRARIES),
    "SocketFunction": ("websocket", LIBRARIES),
    "ClockFunction": ("clock", LIBRARIES, NUMPY),
    "AnalysisFunction": ("analysis", LIBRARIES, NUMPY),
    "ConsumersFunction": ("consumers", LIBRARIES),
    "JobsFunction": ("jobs", LIBRARIES),
    "DeliveriesFunction": ("deliveries", LIBRARIES, SENDING),
}
START = """
import importlib, sys, time
sys.path[:0] = sys.argv[2:]
importlib.import_module("wordduel_functions." + sys.argv[1])
print(time.process_time())
"""


def main() -> None:
    commit = os.environ.get("AGAINST", "HEAD")
    with tempfile.TemporaryDirectory() as folder, serving(StandIn()) as environment:
        scratch, environment = Path(folder), environment | SETTINGS | PYTHON_CHOICE
        subprocess.run(["git", "clone", "--quiet", ROOT, scratch / "source"], check=True)
        subprocess.run(["git", "checkout", "--quiet", commit], cwd=scratch / "source", check=True)
        builds = [build(scratch / "source", scratch / "before"), build(ROOT, scratch / "now")]
        print_table(
            ["Function", f"KB at {commit}", "KB now", f"ms at {commit}", "ms now"],
            (compare(name, builds, environment) for name in FUNCTIONS),
        )


def build(source: Path, folder: Path) -> Path:
    """Those of the functions that this source has, and their layers."""
    template = (source / "template.yaml").read_text(encoding="utf-8")
    for name in (*FUNCTIONS, LIBRARIES, NUMPY, SENDING):
        if f"\n  {name}:" in template:
            command = [
                "python3.13",
                "-I",
                str(source / "bundles/build.py"),
                name,
                str(folder / name),
            ]
            subprocess.run(command, env=os.environ | PYTHON_CHOICE, check=True)
    return folder


def compare(name: str, builds: list[Path], environment: dict[str, str]) -> list[str]:
    """The builds take turns, since the machine's speed drifts."""
    times_s: dict[Path, list[float]] = {own: [] for own in builds if (own / name).exists()}
    for _ in range(RUNS):
        for own, times in times_s.items():
            times.append(time_start(own, name, environment))
    sizes = {own: f"{size_of(own / name) / 1000:,.0f}" for own in times_s}
    medians = {own: f"{1000 * statistics.median(times):.0f}" for own, times in times_s.items()}
    return [name, *(figures.get(own, "") for figures in (sizes, medians) for own in builds)]


def size_of(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def time_start(built: Path, name: str, environment: dict[str, str]) -> float:
    handler, *layers = FUNCTIONS[name]
    folders = [built / name, *(built / layer / "python" for layer in layers)]
    command = ["python3.13", "-I", "-S", "-B", "-c", START, handler, *map(str, folders)]
    return float(subprocess.check_output(command, env=environment))
