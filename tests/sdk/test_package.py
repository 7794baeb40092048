import json
import re
import subprocess
import unicodedata
from importlib.metadata import version

import wordduel_words
from tests.sdk.conftest import SDK
from tests.support.live import eventually
from tests.support.tools import program
from wordduel_web.preloads import imported_by

INSTALLED = "node_modules/wordduel-client"
MODULES = sorted(SDK.glob("wordduel_sdk/*.js"))


def test_its_own_tests_pass():
    tests = sorted(SDK.glob("test/*.test.js"))
    run = subprocess.run([program("node"), "--test", *tests], capture_output=True, text=True)
    assert tests
    assert run.returncode == 0, run.stdout


def test_the_main_entry_loads_none_of_the_others():
    files = {path.name: path.read_bytes() for path in MODULES}
    main = imported_by("index.js", files)
    assert files.keys() - main == {
        "classes.js",
        "groups.js",
        "parties.js",
        "player.js",
        "puzzles.js",
        "slow-duels.js",
    }


def test_the_packed_file_has_types_and_needs_nothing_else(project):
    package = json.loads((project / INSTALLED / "package.json").read_bytes())
    assert [path.name for path in project.glob("node_modules/[!.]*")] == ["wordduel-client"]
    assert (project / INSTALLED / package["types"]).is_file()
    assert package["version"] == version("wordduel")


def test_the_readme_has_a_whole_client_in_25_lines(project, node, server):
    readme = (project / INSTALLED / "README.md").read_text(encoding="utf-8")
    example = re.search(r"```js\n(.*?)```", readme, re.DOTALL)[1]
    assert len(example.splitlines()) <= 25
    (project / "play.mjs").write_text(example)
    client = node("play.mjs", server.url)

    def prints(start):
        return next(line for line in client.stdout if line.startswith(start))

    prints("card")
    ((key,),) = server.sql("SELECT pk FROM items WHERE pk LIKE 'room#%'")
    code = key.removeprefix("room#")
    hidden = server.hidden_word(code)
    server.skip(3000)
    prints("playing")
    print("zzzzz", hidden, sep="\n", file=client.stdin, flush=True)
    assert "GGGGG" in prints("closing")
    server.skip(30_000)
    assert prints("The word was") == f"The word was {hidden}. You win!\n"
    assert client.wait(30) == 0
    eventually(lambda: server.room(code).closed)


def test_folding_agrees_with_the_server_in_every_language(server, remote):
    blocks = [(0x21, 0x500), (0x1100, 0x1200), (0x3131, 0x3190), (0xAC00, 0xAE50), (0xFF01, 0xFF5F)]
    texts = [chr(point) for start, end in blocks for point in range(start, end)]
    texts += [unicodedata.normalize("NFD", word) for word in ("SUEÑO", "ЧАЙКА", "SİNİR", "사과")]
    ada = remote(server.url)
    tables = {table["code"]: table for table in ada.game("config")["languages"]}
    for code in wordduel_words.codes():
        language = wordduel_words.load(code)
        differing = [
            (text, tiles)
            for text, tiles in zip(
                texts, ada.call("tools", "fold", tables[code], texts), strict=True
            )
            # The server refuses text with a stray character; the client drops that character.
            if tiles != (language.fold(text) or "") and (len(text) == 1 or language.fold(text))
        ]
        assert differing == [], code
