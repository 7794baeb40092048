"""SAM, the emulator and the States Language validator, at the versions pinned in tools/.

SAM and the emulator need different botocores, so each has an environment of its own. To move a
tool's version, edit its .in file, and run the command at the top of its .txt.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PINS = Path(__file__).parent / "tools"
HOME = ROOT / ".cache/stack"

SAM = HOME / "sam/bin/sam"
SAM_PYTHON = HOME / "sam/bin/python"
CFN_LINT = HOME / "sam/bin/cfn-lint"
MINISTACK = HOME / "emulator/bin/ministack"
ASL_VALIDATOR = HOME / "validator/node_modules/.bin/asl-validator"
UV = Path(sys.executable).with_name("uv")


def install():
    if sys.platform != "linux":
        sys.exit("The stack tests need Linux: the emulator runs Lambda's own wheels.")
    python = lambda_python()
    for program, source in (("make", "make"), ("npm", "Node.js")):
        if not shutil.which(program):
            sys.exit(f"The stack tests need {program} on PATH: install {source}.")
    # An environment works only where it was made, and with the Python that made it.
    pins = f"{HOME} {python}\n" + "".join(path.read_text() for path in sorted(PINS.iterdir()))
    installed = HOME / "installed"
    if installed.exists() and installed.read_text() == pins:
        return
    print(f"Installing SAM, the emulator and the validator in {HOME}", flush=True)
    installed.unlink(missing_ok=True)
    for name in ("sam", "emulator"):
        _step(UV, "venv", "--quiet", "--clear", "--python", python, HOME / name)
        _step(UV, "pip", "sync", "--quiet", "--python", HOME / name, PINS / f"{name}.txt")
    validator = HOME / "validator"
    validator.mkdir(exist_ok=True)
    for name in ("package.json", "package-lock.json"):
        shutil.copy(PINS / name, validator)
    _step("npm", "ci", "--silent", "--no-audit", "--no-fund", "--ignore-scripts", cwd=validator)
    installed.write_text(pins)


def lambda_python():
    """python3.13, found as bundles/Makefile finds it."""
    ask = ["python3.13", "-c", "import sys; print(sys.executable)"]
    try:
        return run(*ask, env=os.environ | {"PYENV_VERSION": "3.13"}).strip()
    except (FileNotFoundError, AssertionError):
        sys.exit("The stack tests need python3.13, Lambda's runtime, on PATH or in pyenv.")


def run(*command, input="", **options):
    """The command's output, which is also the message if it fails."""
    done = subprocess.run(
        command, input=input, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )
    assert done.returncode == 0, f"{' '.join(map(str, command))} failed:\n{done.stdout}"
    return done.stdout


def _step(*command, cwd=None):
    if subprocess.run(command, cwd=cwd).returncode:
        sys.exit(f"Could not install the stack tests' tools: {' '.join(map(str, command))}")
