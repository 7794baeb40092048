"""Why a player is a suspect, put into words."""

from statistics import median
from typing import Any

from wordduel.features.fair_play.items import findings_of
from wordduel.features.fair_play.rules.evidence import Finding, Reason
from wordduel.players.guests import Guest
from wordduel_local.admin.output import counted

_RIVALS_NAMED = 2
# A feeder's forfeits point to whoever took them.
_SHARE_OF_A_GIVER = 0.5


def reasons(guest: Guest, now_ms: int) -> list[dict[str, Any]]:
    """The worst first."""
    found = sorted(findings_of(guest, now_ms).items(), key=lambda each: -_weight(*each))
    return [
        {
            "reason": reason,
            "text": _in_words(reason, finding),
            "at": finding.at_ms,
            "weight": round(_weight(reason, finding), 1),
            "count": finding.count,
            "out_of": finding.out_of or None,
            "rivals": list(finding.rivals),
            "times_ms": list(finding.times_ms),
        }
        for reason, finding in found
    ]


def duration(time_ms: float) -> str:
    return f"{time_ms:.0f} ms" if time_ms < 1000 else f"{time_ms / 1000:.1f} s"


def _weight(reason: Reason, finding: Finding) -> float:
    return finding.weight * (_SHARE_OF_A_GIVER if reason == "forfeits_given" else 1)


def _in_words(reason: Reason, finding: Finding) -> str:
    count, times_ms, rivals = finding.count, finding.times_ms, finding.rivals
    whom = " and ".join(rivals) if len(rivals) <= _RIVALS_NAMED else counted(len(rivals), "rival")
    match reason:
        case "speed":
            return (
                f"In {count} matches running, guesses that fitted the last marks took "
                f"{duration(min(times_ms))} to {duration(max(times_ms))}, "
                f"with a median of {duration(median(times_ms))}."
            )
        case "forfeits_taken":
            return f"Was given {count} forfeits in a day by {whom}."
        case "forfeits_given":
            return f"Forfeited {count} times in a day to {whom}."
        case "repeated_rivals":
            return f"Won {count} of {finding.out_of} rated meetings with the same {whom}."
        case "accuracy":
            return f"Solved {count} of {finding.out_of} rated rounds within two guesses."
