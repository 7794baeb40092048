"""What the server itself says to people, outside any page: in a notification, or in a chat."""

import json
from functools import cached_property
from pathlib import Path

from wordduel.platform.incoming import DEFAULT_LANGUAGE


class Texts:
    """Those in the `texts.json` beside a module, by key and then by language."""

    def __init__(self, module_file: str) -> None:
        self._file = Path(module_file).with_name("texts.json")

    def say(self, key: str, language: str, **values: object) -> str:
        translations = self._all[key]
        return translations.get(language, translations[DEFAULT_LANGUAGE]).format(**values)

    @cached_property
    def _all(self) -> dict[str, dict[str, str]]:
        return dict(json.loads(self._file.read_bytes()))
