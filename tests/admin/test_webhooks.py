"""`webhook add`, `list` and `remove`, on both hosts."""

import pytest

from tests.admin.test_backups import arrive
from tests.support.webhooks import URL
from wordduel.features.webhooks import items
from wordduel.features.webhooks.items import MOST_WEBHOOKS
from wordduel.platform.deliveries import Answer


def add(host, url=URL, *more):
    host.world.stall(1)
    return host.admin("webhook", "add", url, *more)


def urls(host):
    return [own["url"] for own in host.admin("webhook", "list")["webhooks"]]


def test_the_secret_is_shown_once_and_the_list_shows_what_went_wrong(host, world):
    added = add(host, URL, "--types", "match.decided")
    assert (added.keys(), added["secret"][:6]) == ({"webhook_id", "secret"}, "whsec_")
    assert "No failure in the last 30 days." in host.text("webhook", "list")
    world.transport.answers[URL] += [Answer(None, cause="no reply within 5 s"), Answer(401)]
    world.finished()
    world.settle()
    host.forget_the_outbox()
    world.live(10_000)
    host.forget_the_outbox()
    shown = host.text("webhook", "list")
    assert [text for text in ("Failing.", "401", "within 5 s", URL) if text not in shown] == []
    world.live(60_000)
    assert "Working again since" in host.text("webhook", "list")
    assert added["secret"] not in shown + str([host.admin("webhook", "list"), host.admin("log")])
    [logged] = host.admin("log")["entries"]
    assert logged["arguments"] == {"url": "https://hooks.example", "types": "match.decided"}
    assert "'match' is not one of" in host.refusal("webhook", "add", "--types", "match", URL)
    host.admin("webhook", "remove", added["webhook_id"].upper())
    assert urls(host) == []
    assert "No webhook has the id" in host.refusal("webhook", "remove", added["webhook_id"])


@pytest.mark.parametrize(
    "url", ["http://127.0.0.1:9/in", "http://localhost:9", "http://[::1]:9/", "https://bü.example"]
)
def test_plain_http_is_taken_on_loopback(new_host, url):
    host = new_host("sqlite")
    add(host, f" {url} ")
    assert urls(host) == [url]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://hooks.example/in", "use https://"),
        ("http://127.0.0.1.hooks.example/", "use https://"),
        ("http://localhost@hooks.example/", "use https://"),
        ("hooks.example/in", "a whole address"),
        ("ftp://hooks.example/", "a whole address"),
        ("https://", "a whole address"),
        ("https://me:secret@hooks.example/", "user and password"),
        ("https://hooks.example:99999/", "not a port"),
        ("https://hooks.example:port/", "port"),
        ("https://xn--/", "URL: "),
        ("https://hooks.example/a b", "no spaces"),
        ("https://hooks.example/\x1b[2J", "non-printable"),
        ("https://hooks.example/" + "a" * 1_000, "1,000 characters"),
    ],
)
def test_any_other_address_is_refused_with_its_cause(new_host, url, cause):
    host = new_host("sqlite")
    assert cause in host.refusal("webhook", "add", url)
    assert urls(host) == []


def test_an_address_is_added_once_and_there_is_a_limit(new_host):
    host = new_host("sqlite")
    for number in range(MOST_WEBHOOKS):
        add(host, f"{URL}/{number}")
    assert "has this address" in host.refusal("webhook", "add", f"{URL}/0")
    assert "Remove one first" in host.refusal("webhook", "add", URL)


def test_a_restore_keeps_the_secret_and_does_not_bring_back_a_removed_one(new_host, tmp_path):
    source, target, file = new_host("sqlite"), new_host("sqlite"), tmp_path / "backup"
    kept, leaked = add(source), add(source, "https://leaked.example/")
    source.admin("backup", file)
    source.admin("webhook", "remove", leaked["webhook_id"])
    arrive(source, target, file)
    [listed] = target.admin("webhook", "list")["webhooks"]
    assert listed["webhook_id"] == kept["webhook_id"]
    assert [own.secret for own in items.every(target.world.ports)] == [kept["secret"]]
    again = new_host("sqlite")
    again.admin("restore", file, "--newer", target.where[1])
    assert urls(again) == [URL]
