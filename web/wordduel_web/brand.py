"""What an operator may make their own, and the checks on it. Both hosts make the same checks:
template.yaml has these patterns, so they must mean the same to Python and to Java."""

import re
import unicodedata
from dataclasses import dataclass

from wordduel_web.logos import LogoFile

DEFAULT_NAME = "Word Duel"
LONGEST_NAME = 40
# With the rest of the content security policy, these two fit CloudFront's 1,783 characters.
LONGEST_LOGO_URL = 400
LONGEST_ORIGINS = 1000

# Controls, line breaks, and marks that would reorder the sentence around a name.
_DISRUPTIVE = r"\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069"
_BLANK = r" \xa0\xad\u1680\u2000-\u200f\u202f\u205f-\u2064\u2800\u3000\u3164\ufeff"
_LABEL = "[A-Za-z0-9-]+"
_PORT = "(:[0-9]{1,5})?"
_ORIGIN = rf"https?://(\*\.{_LABEL}\.)?{_LABEL}(\.{_LABEL})*{_PORT}/?"
# Nothing that would end a source in a policy, or make it stand for more than one file.
_IN_A_PATH = "([A-Za-z0-9._~!$&()+=:@-]|%[0-9A-Fa-f]{2})"

# CloudFormation would take `{{resolve:...}}` for a secret to look up.
NAME = rf"(?!.*\{{\{{)(?=.*[^{_BLANK}])[^{_DISRUPTIVE}]+"
ACCENT = "#?([0-9A-Fa-f]{3}){1,2}"
LOGO_URL = rf"https://{_LABEL}(\.{_LABEL})+{_PORT}(/{_IN_A_PATH}+)+(\?[A-Za-z0-9._~%&+=,:/-]*)?"
ORIGINS = f"{_ORIGIN}([, ]+{_ORIGIN})*"


@dataclass(frozen=True)
class Brand:
    """Of values that the functions below have read. Each raises ValueError with the cause."""

    name: str = DEFAULT_NAME
    accent: str | None = None  # as #rrggbb
    logo: LogoFile | str | None = None  # or its address
    embed_origins: tuple[str, ...] = ()

    @property
    def is_own(self) -> bool:
        """Whether Word Duel's lettering and pictures must go. A colour alone keeps them."""
        return self.name != DEFAULT_NAME or self.logo is not None

    @property
    def name_in_a_sentence(self) -> str:
        """One that is written from the right must not reorder what is around it."""
        is_from_the_right = any(unicodedata.bidirectional(c) in ("R", "AL") for c in self.name)
        return f"\u2068{self.name}\u2069" if is_from_the_right else self.name


DEFAULT_BRAND = Brand()


def read_name(text: str) -> str:
    if len(text) > LONGEST_NAME:
        raise ValueError(f"the name has {len(text)} characters, and the most is {LONGEST_NAME}")
    if re.search(r"[\ud800-\udfff]", text):  # what Python makes of an argument that is not UTF-8
        raise ValueError(f"{text!r} is not in UTF-8")
    if found := re.search(rf"[{_DISRUPTIVE}]|\{{\{{", text):
        raise ValueError(f"a name cannot have {found[0]!r} in it")
    if not re.fullmatch(NAME, text):
        raise ValueError("the name is blank")
    return text.strip()


def read_accent(text: str) -> str:
    """The # is optional, since a shell takes it for the start of a comment."""
    if not re.fullmatch(ACCENT, text):
        raise ValueError(f"{text!r} is not a colour in hexadecimal, such as '#0b6e99'")
    digits = text.removeprefix("#").lower()
    return "#" + (digits if len(digits) == 6 else "".join(2 * digit for digit in digits))


def read_logo_url(text: str) -> str:
    if len(text) > LONGEST_LOGO_URL:
        raise ValueError(f"the logo's address is over {LONGEST_LOGO_URL} characters long")
    if not re.fullmatch(LOGO_URL, text):
        raise ValueError(f"{text!r} is not a picture's https:// address, with signs as %XX")
    return text


def read_origins(text: str) -> tuple[str, ...]:
    if len(text) > LONGEST_ORIGINS:
        raise ValueError(f"the origins are over {LONGEST_ORIGINS} characters long")
    origins = tuple(text.replace(",", " ").split())
    for origin in origins:
        if not re.fullmatch(_ORIGIN, origin):
            raise ValueError(
                f"{origin!r} is not an origin: give a scheme and a host in ASCII, with no path, "
                "such as https://example.org or https://*.example.org"
            )
    return origins
