"""What the notification of an invitation to play says, while it can be taken up."""

from wordduel.features.groups import items, offers
from wordduel.features.notifications.notices import Notice
from wordduel.game.programs import marked
from wordduel.platform.ports import Storage
from wordduel.platform.routes import Addresses
from wordduel.platform.texts import Texts
from wordduel.platform.venues.directory import Venues

_TEXTS = Texts(__file__)
_PATHS = Addresses(site_url="", socket_url="")


def invitation(venues: Venues, storage: Storage, subject: str) -> dict[str, Notice]:
    group_id, code = subject.split()
    roster = items.read_roster(storage, group_id).roster
    if roster is None or (found := offers.still_open(storage, venues, roster, code)) is None:
        return {}
    inviter, game = found
    values = {"name": marked(roster.names[inviter], inviter), "group": roster.group.name}
    notice = Notice(_TEXTS, game, offers.url_of(_PATHS, code, game), group_id, values)
    return dict.fromkeys(roster.names, notice)
