"""Who writes the messages of each topic of delivery."""

from functools import partial

from wordduel.app.venues import VENUES
from wordduel.features.classes import notices as classes
from wordduel.features.groups import chat_messages
from wordduel.features.groups import notices as groups
from wordduel.features.notifications import keys, web_push
from wordduel.features.notifications.notices import Notices
from wordduel.features.slow_duels import notices as slow_duels
from wordduel.features.webhooks import sending as webhooks
from wordduel.platform.deliveries import Topic

NOTICES: dict[str, Notices] = {
    **slow_duels.NOTICES,
    "invitation": partial(groups.invitation, VENUES),
    "homework": classes.homework,
}


def topics(site_name: str) -> dict[str, Topic]:
    return {
        **{kind: web_push.topic_of(notices) for kind, notices in NOTICES.items()},
        **chat_messages.topics(VENUES, site_name),
        **webhooks.TOPICS,
        keys.TOPIC: web_push.make_keys,
    }
