"""Whose the stored kinds of fair play are."""

from wordduel.features.fair_play.items import EVIDENCE, SUSPECTS, SUSPICION
from wordduel.players.ownership import Copied, Own, Part

# As with reports, only the operator's export has these: a cheat would learn what to avoid.
KINDS = (
    Own(EVIDENCE),
    Copied(SUSPECTS),
    Part(
        SUSPICION,
        carried=lambda backed_up, newer: {
            "findings": newer.findings,
            "cleared_ms": newer.cleared_ms,
        },
    ),
)
