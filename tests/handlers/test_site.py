"""The custom resource that publishes the web client, on moto's S3."""

import json
import signal
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import boto3
import pytest
from moto import mock_aws

import wordduel_web
from wordduel_functions import site, site_bucket

BUCKET = "site-files"
CONTEXT = SimpleNamespace(get_remaining_time_in_millis=lambda: 240_000)
WITHOUT_LIBRARIES = """
import json, sys, types
sys.path.append(sys.argv[1])
from wordduel_functions.site import handler
context = types.SimpleNamespace(get_remaining_time_in_millis=lambda: 240_000)
handler(json.loads(sys.argv[2]), context)
"""


class CloudFormation(HTTPServer):
    """Sends requests to the handler, and takes its replies on loopback."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Replies)
        self.replies = []
        self.outages = 0

    def event(self, request_type, **fields):
        return {
            "RequestType": request_type,
            "ResponseURL": f"http://127.0.0.1:{self.server_port}/reply?Signature=a%2Fb%3D",
            "StackId": "stack",
            "RequestId": "request",
            "LogicalResourceId": "SiteFiles",
            "ResourceProperties": {"Bucket": BUCKET},
            **fields,
        }

    def ask(self, request_type, **fields):
        site.handler(self.event(request_type, **fields), CONTEXT)
        return self.replies[-1]


class _Replies(BaseHTTPRequestHandler):
    def do_PUT(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        signed = self.path == "/reply?Signature=a%2Fb%3D" and not self.headers["Content-Type"]
        self.server.outages -= 1
        status = 503 if self.server.outages >= 0 else 200 if signed else 403
        if status == 200:
            self.server.replies.append(body)
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def cloudformation():
    with CloudFormation() as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


@pytest.fixture
def s3():
    with mock_aws():
        client = boto3.client("s3")
        client.create_bucket(Bucket=BUCKET)
        yield client


def keys(s3):
    pages = s3.get_paginator("list_objects_v2").paginate(Bucket=BUCKET)
    return {file["Key"] for page in pages for file in page.get("Contents", [])}


def release(name):
    return {
        "index.html": wordduel_web.Asset(name.encode(), "text/html", "no-cache"),
        f"static/{name}/a.js": wordduel_web.Asset(b"a", "text/javascript", "immutable"),
        f"static/{name}/b.js": wordduel_web.Asset(b"b", "text/javascript", "immutable"),
    }


def page(s3):
    return s3.get_object(Bucket=BUCKET, Key="index.html")["Body"].read()


def test_create_publishes_every_file_with_its_headers(s3, cloudformation):
    assert cloudformation.ask("Create") == {
        "Status": "SUCCESS",
        "StackId": "stack",
        "RequestId": "request",
        "LogicalResourceId": "SiteFiles",
        "PhysicalResourceId": BUCKET,
    }
    assert keys(s3) == wordduel_web.site().keys()
    for key, asset in wordduel_web.site().items():
        file = s3.get_object(Bucket=BUCKET, Key=key)
        stored = file["Body"].read(), file["ContentType"], file["CacheControl"]
        assert wordduel_web.Asset(*stored) == asset


def test_the_page_gives_its_picture_by_the_sites_address(s3, cloudformation):
    properties = {"Bucket": BUCKET, "SiteUrl": "https://game.test"}
    cloudformation.ask("Create", ResourceProperties=properties)
    assert b'content="https://game.test/preview.png"' in page(s3)


def test_an_update_publishes_the_site_under_its_new_name_colour_and_logo(s3, cloudformation):
    usual = {"Bucket": BUCKET, "SiteName": "Word Duel", "AccentColor": "", "LogoUrl": ""}
    cloudformation.ask("Create", ResourceProperties=usual)
    assert page(s3) == wordduel_web.site()["index.html"].body
    logo = "https://cdn.example/logo.png?v=2"
    own = usual | {"SiteName": " Słówka ", "AccentColor": "0A7", "LogoUrl": logo}
    assert cloudformation.ask("Update", ResourceProperties=own)["Status"] == "SUCCESS"
    expected = wordduel_web.site(brand=wordduel_web.Brand("Słówka", "#00aa77", logo))
    for key, asset in expected.items():
        assert s3.get_object(Bucket=BUCKET, Key=key)["Body"].read() == asset.body


@pytest.mark.parametrize(
    ("name", "value"),
    [("SiteName", "a\nb"), ("AccentColor", "red;}"), ("LogoUrl", "http://cdn.example/a.png")],
)
def test_a_bad_brand_is_refused_before_any_file_is_published(s3, cloudformation, name, value):
    reply = cloudformation.ask("Create", ResourceProperties={"Bucket": BUCKET, name: value})
    assert (reply["Status"], reply["Reason"].partition(":")[0]) == ("FAILED", "ValueError")
    assert keys(s3) == set()


def test_an_update_keeps_its_id_and_the_files_that_open_tabs_need(s3, cloudformation):
    site_bucket.publish(s3, BUCKET, release("old"))
    assert cloudformation.ask("Update", PhysicalResourceId="same")["PhysicalResourceId"] == "same"
    assert keys(s3) == release("old").keys() | wordduel_web.site().keys()
    assert page(s3) == wordduel_web.site()["index.html"].body


def test_an_upload_that_breaks_off_leaves_the_old_page(s3):
    def fail_on_the_last_file(params, **_):
        if params["Key"].endswith("b.js"):
            raise ConnectionError

    site_bucket.publish(s3, BUCKET, release("old"))
    s3.meta.events.register("provide-client-params.s3.PutObject", fail_on_the_last_file)
    with pytest.raises(ConnectionError):
        site_bucket.publish(s3, BUCKET, release("new"))
    assert page(s3) == b"old"


def test_delete_empties_the_bucket_of_every_release(s3, cloudformation):
    site_bucket.publish(s3, BUCKET, release("old"))
    site_bucket.publish(s3, BUCKET, release("new"))
    assert cloudformation.ask("Delete", PhysicalResourceId=BUCKET)["Status"] == "SUCCESS"
    assert keys(s3) == set()


def test_emptying_reads_every_page_of_the_listing(s3):
    site_bucket.publish(s3, BUCKET, release("old"))
    s3.meta.events.register(
        "provide-client-params.s3.ListObjectsV2", lambda params, **_: params.update(MaxKeys=2)
    )
    site_bucket.empty(s3, BUCKET)
    assert keys(s3) == set()


def test_delete_succeeds_when_the_bucket_is_already_gone(s3, cloudformation):
    s3.delete_bucket(Bucket=BUCKET)
    assert cloudformation.ask("Delete", PhysicalResourceId=BUCKET)["Status"] == "SUCCESS"


def test_a_failure_is_reported_with_its_cause(s3, cloudformation):
    s3.delete_bucket(Bucket=BUCKET)
    reply = cloudformation.ask("Create")
    assert reply["Status"] == "FAILED"
    assert "NoSuchBucket" in reply["Reason"]


def test_a_reply_that_is_not_taken_is_sent_again(s3, cloudformation, monkeypatch):
    monkeypatch.setattr(site, "REPLY_PAUSES_S", (0, 0))
    cloudformation.outages = 2
    assert cloudformation.ask("Create")["Status"] == "SUCCESS"
    assert len(cloudformation.replies) == 1


def test_a_file_that_s3_keeps_fails_the_delete_by_name(s3, cloudformation, monkeypatch):
    def keep_the_page(parsed, **_):
        parsed["Errors"] = [{"Key": "index.html", "Code": "AccessDenied"}]

    site_bucket.publish(s3, BUCKET, release("old"))
    s3.meta.events.register("after-call.s3.DeleteObjects", keep_the_page)
    monkeypatch.setattr(site_bucket, "client", lambda: s3)
    reply = cloudformation.ask("Delete", PhysicalResourceId=BUCKET)
    assert reply["Status"] == "FAILED"
    assert "index.html" in reply["Reason"]
    assert "AccessDenied" in reply["Reason"]


@pytest.mark.parametrize("properties", [None, "bucket", {}, {"Bucket": ""}, {"Bucket": ["a"]}])
def test_a_request_with_no_bucket_fails_and_can_be_rolled_back(s3, cloudformation, properties):
    reply = cloudformation.ask("Create", ResourceProperties=properties)
    assert reply["Status"] == "FAILED"
    rollback = {"ResourceProperties": properties, "PhysicalResourceId": reply["PhysicalResourceId"]}
    assert reply["PhysicalResourceId"]
    assert cloudformation.ask("Delete", **rollback)["Status"] == "SUCCESS"


def test_an_event_with_nothing_but_an_address_is_answered(s3, cloudformation):
    site.handler({"ResponseURL": cloudformation.event("Create")["ResponseURL"]}, CONTEXT)
    assert [reply["Status"] for reply in cloudformation.replies] == ["FAILED"]


def test_a_function_whose_libraries_are_missing_still_replies(cloudformation):
    arguments = [str(Path(site.__file__).parents[1]), json.dumps(cloudformation.event("Create"))]
    subprocess.run([sys.executable, "-I", "-S", "-c", WITHOUT_LIBRARIES, *arguments], check=True)
    [reply] = cloudformation.replies
    assert reply["Status"] == "FAILED"
    assert "No module named 'boto3'" in reply["Reason"]


def test_a_stack_whose_web_layer_is_broken_can_be_deleted(s3, cloudformation, monkeypatch):
    monkeypatch.setitem(sys.modules, "wordduel_web", None)
    assert "wordduel_web" in cloudformation.ask("Create")["Reason"]
    assert cloudformation.ask("Delete", PhysicalResourceId=BUCKET)["Status"] == "SUCCESS"


def test_an_upload_is_given_up_while_there_is_time_to_reply(s3, cloudformation, monkeypatch):
    alarms_s = []

    def stall_until_the_alarm(**_):
        alarms_s.append(signal.getitimer(signal.ITIMER_REAL)[0])
        signal.raise_signal(signal.SIGALRM)

    s3.meta.events.register_first("before-send.s3.PutObject", stall_until_the_alarm)
    monkeypatch.setattr(site_bucket, "client", lambda: s3)
    reply = cloudformation.ask("Create")
    assert (reply["Status"], reply["Reason"].partition(":")[0]) == ("FAILED", "OutOfTime")
    [alarm_s] = alarms_s
    assert 0 < alarm_s <= 240 - site.RESERVED_FOR_REPLY_S
    assert keys(s3) == set()


def test_no_alarm_is_left_for_the_next_request(s3, cloudformation):
    cloudformation.ask("Delete", PhysicalResourceId=BUCKET)
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)
