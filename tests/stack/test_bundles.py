"""What `sam build` made. The emulator runs functions in its own interpreter, whose packages
would stand in for any that a bundle lacks."""

from importlib.metadata import distributions

import grimp
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.stack.deployment import ARCHITECTURE, BUILD
from tests.stack.toolbox import ROOT, UV, lambda_python, run

FUNCTIONS = [
    "RestFunction",
    "SocketFunction",
    "ClockFunction",
    "AnalysisFunction",
    "ConsumersFunction",
    "JobsFunction",
    "DeliveriesFunction",
    "SiteFunction",
]
ELF_MACHINES = {"Arm": 183, "X86": 62}
UNCHECKED_HASH = 1
LAMBDA_LIMIT_BYTES = 250 * 2**20
LAMBDA = {"python_version": "3.13", "python_full_version": "3.13.0"}

# What a function imports only when it needs it, and so would not miss at its start.
_NAME_CHECKS = ["wordduel_words.offence", "confusable_homoglyphs.confusables"]
LATE_IMPORTS = {
    "RestFunction": [
        *_NAME_CHECKS,
        "wordduel.app.documents",
        "wordduel.app.personal_data",
        "wordduel_words.list_files",
        "segno",
        "xlsxwriter",
    ],
    "SocketFunction": _NAME_CHECKS,
    "JobsFunction": ["tzdata"],
    "SiteFunction": ["wordduel_functions.site_bucket", "wordduel_web"],
}
# Making the clients shows that trimming botocore left their models.
BARE_START = """
import importlib, sys
module, name = sys.argv[1].rsplit(".", 1)
sys.path[:0] = sys.argv[3:]
assert callable(getattr(importlib.import_module(module), name))
for late in sys.argv[2].split():
    importlib.import_module(late)
import boto3
for service in ("apigatewaymanagementapi", "dynamodb", "s3", "stepfunctions"):
    boto3.client(service)
"""


@pytest.fixture
def build(clone):
    return clone / BUILD


def import_path(build, translated, function, architecture=ARCHITECTURE):
    """The function's folder, then those of the layers that the template gives it."""
    folders = [build / function]
    for layer in translated["Resources"][function]["Properties"]["Layers"]:
        if choice := layer.get("Fn::If"):
            assert choice[0] == "OnArm"
            layer = choice[1 if architecture == "arm64" else 2]
        # The transform adds ten characters of hash to a layer's name.
        folders.append(build / layer["Ref"][:-10] / "python")
    return folders


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_bundle_starts_on_a_bare_interpreter(build, translated, function):
    handler = translated["Resources"][function]["Properties"]["Handler"]
    folders = import_path(build, translated, function)
    late = " ".join(LATE_IMPORTS.get(function, []))
    assert run(lambda_python(), "-I", "-S", "-B", "-c", BARE_START, handler, late, *folders) == ""


@pytest.mark.parametrize("function", FUNCTIONS)
def test_only_the_functions_that_think_have_the_solver_and_numpy(build, translated, function):
    folders = import_path(build, translated, function)
    thinks = function in ("ClockFunction", "AnalysisFunction")
    assert any((folder / "wordduel/solver").exists() for folder in folders) == thinks
    assert any((folder / "numpy").exists() for folder in folders) == thinks
    assert not any((folder / "wordduel_local").exists() for folder in folders)


@pytest.mark.parametrize("function", FUNCTIONS)
def test_only_the_sender_has_cryptography_and_an_http_client(build, translated, function):
    folders = import_path(build, translated, function)
    for library in ("cryptography", "httpx"):
        has_it = any((folder / library).exists() for folder in folders)
        assert has_it == (function == "DeliveriesFunction")


@pytest.mark.parametrize("function", FUNCTIONS)
def test_a_bundle_has_every_module_that_the_linter_finds_it_importing(build, translated, function):
    graph = grimp.build_graph("wordduel", "wordduel_functions", cache_dir=None)
    handler = translated["Resources"][function]["Properties"]["Handler"].rpartition(".")[0]
    paths = [
        build / function / name.replace(".", "/") for name in graph.find_upstream_modules(handler)
    ]
    assert paths
    assert [
        path for path in paths if not path.is_dir() and not path.with_suffix(".py").exists()
    ] == []


@pytest.mark.parametrize(("architecture", "processor"), [("arm64", "Arm"), ("x86_64", "X86")])
def test_the_largest_function_fits_lambda_and_its_code_fits_the_processor(
    build, translated, architecture, processor
):
    folders = import_path(build, translated, "ClockFunction", architecture)
    files = [path for folder in folders for path in folder.rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < LAMBDA_LIMIT_BYTES
    machines = {path.read_bytes()[18] for path in files if ".so" in path.suffixes}
    assert machines == {ELF_MACHINES[processor]}


@pytest.mark.parametrize(
    ("folder", "group"),
    [
        ("LibrariesArmLayer/python", "lambda-core"),
        ("LibrariesX86Layer/python", "lambda-core"),
        ("NumpyArmLayer/python", "lambda-solver"),
        ("NumpyX86Layer/python", "lambda-solver"),
        ("RestFunction", "lambda-rest"),
        ("SocketFunction", "lambda-names"),
        ("ConsumersFunction", "lambda-consumers"),
        ("JobsFunction", "lambda-jobs"),
        ("DeliveriesArmLayer/python", "lambda-deliveries"),
        ("DeliveriesX86Layer/python", "lambda-deliveries"),
    ],
)
def test_a_bundle_has_what_uv_reads_from_the_lock_file(build, folder, group):
    export = [UV, "export", "--frozen", "--only-group", group, "--no-hashes", "--no-header"]
    locked = {
        requirement.name: str(requirement.specifier)
        for requirement in map(Requirement, run(*export, "--no-annotate", cwd=ROOT).splitlines())
        if not requirement.marker or requirement.marker.evaluate(LAMBDA)
    }
    installed = distributions(path=[str(build / folder)])
    assert {canonicalize_name(each.name): f"=={each.version}" for each in installed} == locked


def test_every_module_has_bytecode_that_lambda_will_trust(build):
    sources = list(build.rglob("*.py"))
    assert len(sources) > 1000
    for source in sources:
        bytecode = source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc"
        assert bytecode.read_bytes()[4] == UNCHECKED_HASH, source
