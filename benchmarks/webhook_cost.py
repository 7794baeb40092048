"""What a webhook would add to the bill on AWS, from counted calls."""

from benchmarks.cost import dollars, print_columns
from benchmarks.floods import each
from benchmarks.support.deployment import Deployment
from benchmarks.support.webhooks import message_usage


def main() -> None:
    deployment = Deployment()
    usages = {
        "Taken at once": each(message_usage(deployment, is_answered=True), 1),
        "Never answered": each(message_usage(deployment, is_answered=False), 1),
    }
    print_columns("Counted for one", usages, lambda usage: {"posts": usage["posts"]}, ".0f")
    print_columns("Dollars for 1,000 messages", usages, dollars, ".4f")
