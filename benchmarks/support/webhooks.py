"""What one message to a webhook takes."""

from collections import Counter

from benchmarks.support.deployment import Deployment
from benchmarks.support.groups import solve_today
from wordduel.features.webhooks.items import ALL, WEBHOOKS, Webhook
from wordduel.features.webhooks.sending import new_secret
from wordduel.game.durations import NEVER_MS
from wordduel.platform.http_transport import TIME_OUT_S


def message_usage(deployment: Deployment, *, is_answered: bool) -> Counter[str]:
    """Of finishing the daily word with a webhook, less that of finishing it without one."""
    deployment.abandon()
    _finish_a_word(deployment)  # The first draws the word.
    without = _finish_a_word(deployment)
    if not is_answered:
        deployment.receivers.status, deployment.receivers.takes_ms = None, int(1000 * TIME_OUT_S)
    webhook = Webhook("hook", "https://hooks.example/in", new_secret(deployment.rng), 0)
    with deployment.behind_the_scenes() as ports:
        ports.store.write(WEBHOOKS.empty(ALL, webhook.id).put(webhook, NEVER_MS))
    usage = _finish_a_word(deployment) - without
    with deployment.behind_the_scenes() as ports:
        ports.store.write(WEBHOOKS.read(ports, ALL, webhook.id).delete())
    return usage


def _finish_a_word(deployment: Deployment) -> Counter[str]:
    token = deployment.http("POST", "/players")["token"]
    deployment.usage.clear()
    solve_today(deployment, token)
    deployment.run()
    return Counter(deployment.usage)
