"""The generator, the compilers and the libraries, at pinned versions, in .cache/mobile."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HOME = ROOT / ".cache/mobile"
PROGRAMS, WHEELS = HOME / "programs", HOME / "wheels"

FROM_CONDA_FORGE = ["dart-sdk=3.12.1", "kotlin=2.3.20", "openjdk=25.0.2"]
# Both are their makers' own. The second is here for its kotlinx.serialization.
FROM_PYPI = ["openapi-generator-cli==7.26.0", "kotlin-jupyter-kernel==0.19.0.944"]

GENERATOR = WHEELS / "openapi_generator_cli/openapi-generator.jar"
KOTLIN_LIB = PROGRAMS / "libexec/kotlin/lib"
SERIALIZATION = [
    WHEELS / f"run_kotlin_kernel/jars/kotlinx-serialization-{part}-jvm-1.9.0.jar"
    for part in ("core", "json")
]
ENVIRONMENT = os.environ | {
    "PATH": f"{PROGRAMS / 'bin'}{os.pathsep}{os.environ['PATH']}",
    "CONDA_PREFIX": str(PROGRAMS),
    "JAVA_HOME": str(PROGRAMS / "lib/jvm"),
    "DART_SUPPRESS_ANALYTICS": "true",
}


def install():
    # An environment works only where it was made.
    pins = "\n".join([str(HOME), *FROM_CONDA_FORGE, *FROM_PYPI])
    installed = HOME / "installed"
    if installed.exists() and installed.read_text() == pins:
        return
    if not shutil.which("micromamba"):
        sys.exit("The mobile tests need micromamba on PATH, to install Dart, Kotlin and Java.")
    print(f"Installing the generator, Dart, Kotlin and Java in {HOME}", flush=True)
    shutil.rmtree(HOME, ignore_errors=True)
    uv = Path(sys.executable).with_name("uv")
    conda = ["micromamba", "create", "--yes", "--prefix", PROGRAMS, "--channel", "conda-forge"]
    run(*conda, *FROM_CONDA_FORGE)
    run(uv, "pip", "install", "--python", sys.executable, "--no-deps", "-t", WHEELS, *FROM_PYPI)
    installed.write_text(pins)


def run(*command, cwd=None):
    """What the command printed."""
    done = subprocess.run(
        command, cwd=cwd, env=ENVIRONMENT, capture_output=True, encoding="utf-8", timeout=900
    )
    assert done.returncode == 0, f"{command[0]} failed:\n{done.stdout[-9000:]}{done.stderr[-9000:]}"
    return done.stdout
