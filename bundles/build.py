"""Builds one Lambda function or layer of template.yaml: `build.py NAME FOLDER`.

Needs only Python 3.13 and pip, so that `sam build` works in a fresh clone: it fetches its own uv.
"""

import compileall
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from modulefinder import ModuleFinder
from pathlib import Path
from py_compile import PycInvalidationMode

ROOT = Path(__file__).resolve().parent.parent
HANDLERS = "functions/wordduel_functions"
GAME = (HANDLERS, "shared/wordduel", "wordlists/wordduel_words")
TRIMMED = ("wordduel", "wordduel_functions")  # to the modules that each function can import
AWS_SERVICES = {"apigatewaymanagementapi", "dynamodb", "s3", "stepfunctions"}
NEVER_RUN = (
    *("bin", "**/*.pyi", "*.dist-info/RECORD"),
    *("numpy/**/tests", "numpy/_core/include", "regex/tests"),
)
# Lambda's python3.13 runs on Amazon Linux 2023, which has glibc 2.34.
GLIBC_MINORS = range(17, 35)
PIP_INSTALL = (sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")


@dataclass(frozen=True)
class Bundle:
    handler: str | None = None  # None for a layer
    packages: tuple[str, ...] = ()
    group: str | None = None  # a dependency group of pyproject.toml
    machine: str | None = None  # None admits only pure Python


# The game's own code travels with each handler, not in a layer: Lambda swaps a function's code
# and its layers in two steps, and a request between them must not meet two releases.
BUNDLES = {
    "RestFunction": Bundle("rest", GAME, group="lambda-rest"),
    "SocketFunction": Bundle("websocket", GAME, group="lambda-names"),
    "ClockFunction": Bundle("clock", GAME),
    "AnalysisFunction": Bundle("analysis", GAME),
    "ConsumersFunction": Bundle("consumers", GAME, group="lambda-consumers"),
    "JobsFunction": Bundle("jobs", GAME, group="lambda-jobs"),
    "DeliveriesFunction": Bundle("deliveries", GAME),
    "SiteFunction": Bundle("site", (HANDLERS,)),
    "WebLayer": Bundle(packages=("web/wordduel_web", "sdk/wordduel_sdk")),
    "LibrariesArmLayer": Bundle(group="lambda-core", machine="aarch64"),
    "LibrariesX86Layer": Bundle(group="lambda-core", machine="x86_64"),
    "NumpyArmLayer": Bundle(group="lambda-solver", machine="aarch64"),
    "NumpyX86Layer": Bundle(group="lambda-solver", machine="x86_64"),
    "DeliveriesArmLayer": Bundle(group="lambda-deliveries", machine="aarch64"),
    "DeliveriesX86Layer": Bundle(group="lambda-deliveries", machine="x86_64"),
}


def build(bundle: Bundle, folder: Path) -> None:
    target, on_lambda = (
        (folder, "/var/task") if bundle.handler else (folder / "python", "/opt/python")
    )
    if bundle.group:
        install(bundle.group, bundle.machine, target)
        trim_libraries(target)
    for source in (ROOT / package for package in bundle.packages):
        shutil.copytree(source, target / source.name, ignore=shutil.ignore_patterns("__pycache__"))
    if bundle.handler:
        trim_game(target, bundle.handler)
    # Lambda's disk is read-only and its zips lose file times: without unchecked bytecode, every
    # cold start would compile everything again.
    if not compileall.compile_dir(
        target, ddir=on_lambda, quiet=1, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH
    ):
        sys.exit(f"Some of {target} does not compile.")


def trim_game(target: Path, handler: str) -> None:
    """So a feature adds nothing to a function that does not use it. Late imports are found too."""
    libraries = [path.stem for path in target.iterdir() if path.name not in TRIMMED]
    finder = ModuleFinder([str(target)], excludes=libraries)
    finder.import_hook(f"wordduel_functions.{handler}")
    for path in [path for package in TRIMMED for path in (target / package).rglob("*.py")]:
        module = path.parent if path.name == "__init__.py" else path
        if ".".join(module.relative_to(target).with_suffix("").parts) not in finder.modules:
            remove(module)


def install(group: str, machine: str | None, target: Path) -> None:
    """Installs Lambda's wheels of a dependency group, whatever machine this runs on."""
    platforms = ["any"]
    if machine:
        platforms = [f"manylinux_2_{minor}_{machine}" for minor in GLIBC_MINORS]
        platforms.append(f"manylinux2014_{machine}")
    with tempfile.TemporaryDirectory() as scratch:
        requirements = export(group, Path(scratch))
        flags = ["--no-deps", "--no-compile", "--only-binary=:all:", "--require-hashes"]
        flags += [f"--platform={platform}" for platform in platforms]
        run(*PIP_INSTALL, f"--target={target}", f"--requirement={requirements}", *flags)


def export(group: str, scratch: Path) -> Path:
    """A dependency group and all that it needs, at uv.lock's versions and with its hashes."""
    run(*PIP_INSTALL, f"--target={scratch}", f"--requirement={ROOT / 'requirements-uv.txt'}")
    requirements = scratch / "requirements.txt"
    flags = ["--quiet", "--frozen", f"--project={ROOT}", f"--only-group={group}"]
    run(str(scratch / "bin/uv"), "export", *flags, f"--output-file={requirements}")
    return requirements


def run(*command: str) -> None:
    if subprocess.run(command).returncode:
        sys.exit(f"This failed: {' '.join(command)}")


def trim_libraries(target: Path) -> None:
    models = [path for path in target.glob("boto*/data/*") if path.is_dir()]
    unused_models = [path for path in models if path.name not in AWS_SERVICES]
    for path in [*unused_models, *(path for glob in NEVER_RUN for path in target.glob(glob))]:
        remove(path)


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


if __name__ == "__main__":
    build(BUNDLES[sys.argv[1]], Path(sys.argv[2]))
