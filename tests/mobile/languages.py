"""Generating each language's client, and compiling it unedited with our program in that language.

Each program has the same commands. `open URL` is an app's first minute, written as its author
would. `serve` answers one line of JSON with another, so that one test in Python can use the
generated code of every language.
"""

import os
import shutil
from pathlib import Path
from urllib.request import urlretrieve

from tests.mobile.toolbox import GENERATOR, KOTLIN_LIB, SERIALIZATION, run

HERE = Path(__file__).parent
# docs/mobile.md gives the same.
OPTIONS = {
    "dart": "pubName=wordduel",
    "kotlin": "packageName=wordduel,serializationLibrary=kotlinx_serialization",
    "java": "library=native,openApiNullable=false",
}
WHAT_RUNS = {
    "dart": "Dart: the generated models, without the generated HTTP layer",
    "kotlin": "Kotlin: the generated models and serializer, without the generated HTTP layer",
    "java": "Java: the whole generated client",
    "whole_dart": "Dart: the whole generated client",
    "whole_kotlin": "Kotlin: the whole generated client",
}
_OKHTTP = [
    "okhttp3/okhttp-jvm/5.4.0/okhttp-jvm-5.4.0.jar",
    "okio/okio-jvm/3.18.2/okio-jvm-3.18.2.jar",
]
# The models are parts of a library whose first file imports four packages from pub.dev. This takes
# that file's place, without them. Its last lines only declare names that decoding and encoding do
# not use, and any use of one throws: == on two models with lists, for instance.
_DART_MODELS = """
// @dart=2.18
library openapi.api;

import 'dart:convert';

{parts}

const dynamic _deepEquality = null, _delimiters = null, _isEpochMarker = null;
typedef Response = Never;
"""


def generate(language, document, folder):
    options = ["-i", document, "-g", language, "-o", folder, "-p", OPTIONS[language]]
    run("java", "-jar", GENERATOR, "generate", *options)


# Each of these builds in a folder of its own, and gives the command that starts the program.


def dart(document, folder):
    generate("dart", document, folder)
    files = [folder / "lib/api_helper.dart", *sorted(folder.glob("lib/model/*.dart"))]
    parts = "\n".join(f"part '{file.relative_to(folder).as_posix()}';" for file in files)
    (folder / "models.dart").write_text(_DART_MODELS.format(parts=parts))
    shutil.copy(HERE / "dart/program.dart", folder)
    run("dart", "--snapshot-kind=kernel", "--snapshot=program.dill", "program.dart", cwd=folder)
    return ["dartvm", "--enable-asserts", folder / "program.dill"]


def whole_dart(document, folder):
    generate("dart", document, folder)
    shutil.copy(HERE / "dart/whole.dart", folder)
    run("dart", "pub", "get", cwd=folder)
    return ["dart", "run", "--enable-asserts", folder / "whole.dart"]


def kotlin(document, folder):
    generate("kotlin", document, folder)
    sources = folder.glob("src/main/**/*.kt")
    without_http = [file for file in sources if "import okhttp3" not in file.read_text("utf-8")]
    return _compile_kotlin(folder, without_http, "Program", [])


def whole_kotlin(document, folder):
    generate("kotlin", document, folder)
    jars = [
        urlretrieve(f"https://repo1.maven.org/maven2/com/squareup/{jar}", folder / Path(jar).name)[
            0
        ]
        for jar in _OKHTTP
    ]
    return _compile_kotlin(folder, folder.glob("src/main/**/*.kt"), "Whole", jars)


def _compile_kotlin(folder, sources, program, jars):
    jars = [KOTLIN_LIB / "kotlin-stdlib.jar", *SERIALIZATION, *jars]
    plugin = f"-Xplugin={KOTLIN_LIB / 'kotlinx-serialization-compiler-plugin.jar'}"
    options = ["-J-Xmx2g", "-J-XX:TieredStopAtLevel=1", "-nowarn", plugin, "-cp", _joined(jars)]
    run("kotlinc", *options, "-d", folder / "classes", *sources, HERE / f"kotlin/{program}.kt")
    return ["java", "-cp", _joined([folder / "classes", *jars]), f"{program}Kt"]


def java(document, folder):
    generate("java", document, folder)
    # The generator's jar holds Jackson, and Kotlin's holds the annotation @Generated.
    jars = [GENERATOR, KOTLIN_LIB / "kotlin-main-kts.jar"]
    sources = [*folder.glob("src/main/**/*.java"), HERE / "java/Program.java"]
    options = ["-proc:none", "-parameters", "-cp", _joined(jars), "-d", folder / "classes"]
    run("javac", *options, *sources)
    classes = _joined([folder / "classes", GENERATOR])
    return ["java", f"-Djava.io.tmpdir={folder}", "-cp", classes, "Program"]


def _joined(paths):
    return os.pathsep.join(map(str, paths))
