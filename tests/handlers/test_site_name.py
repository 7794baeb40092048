"""The stack's SiteName, in the functions that say it."""

import json

import pytest

from tests.handlers.test_slow_duel_handlers import receiver, send_all

__all__ = ["receiver"]


@pytest.fixture(autouse=True)
def renamed(aws, monkeypatch):
    monkeypatch.setenv("SITE_NAME", " <b>Żaba</b> {name} @here")


def test_the_config_has_it_as_it_is_and_the_cards_page_as_text(aws):
    assert aws.rest("rest/config")["site_name"] == "<b>Żaba</b> {name} @here"
    page = aws.invoke("rest/card-page")["body"]
    assert "<title>&lt;b&gt;Żaba&lt;/b&gt; {name} @here</title>" in page
    assert [part for part in ("<b>", "Word Duel") if part in page] == []


def test_a_chat_is_greeted_under_it_and_it_mentions_nobody(aws, receiver):
    ada = aws.guest("ada")
    ada["group_id"] = aws.rest("rest/create-group", **ada)["group_id"]
    aws.rest("rest/set-chat", **ada)
    send_all(aws)
    [post] = receiver.received
    assert json.loads(post.body)["text"].startswith("＜b＞Żaba＜／b＞ {name} ＠here · The office\n")
