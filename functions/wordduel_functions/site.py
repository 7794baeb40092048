"""The CloudFormation custom resource through which `sam deploy` publishes the web client.

Without a reply a deploy hangs until its time-out, so replying needs only the standard library.
"""

import json
import signal
import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPException
from typing import TYPE_CHECKING, Any
from urllib.request import Request, urlopen

if TYPE_CHECKING:
    from aws_lambda_powertools.utilities.typing import LambdaContext

    from wordduel_web import Brand

# CloudFormation refuses a reply of more than 4,096 bytes.
REASON_LENGTH = 300
REPLY_TIMEOUT_S = 5
REPLY_PAUSES_S = (0.5, 1, 2, 4)
# Enough for every attempt to time out.
RESERVED_FOR_REPLY_S = 40


class OutOfTime(BaseException):
    """Not an Exception, which botocore would catch and retry."""


def handler(event: dict[str, Any], context: "LambdaContext") -> None:
    line = {"message": "site", "action": event.get("RequestType")}
    try:
        with time_limit(context.get_remaining_time_in_millis() / 1000 - RESERVED_FOR_REPLY_S):
            carry_out(event)
    except (Exception, OutOfTime) as error:
        log(**line, level="ERROR", outcome="failed", exception=traceback.format_exc())
        reply(event, Status="FAILED", Reason=f"{type(error).__name__}: {error}"[:REASON_LENGTH])
    else:
        log(**line, level="INFO", outcome="ok")
        reply(event, Status="SUCCESS")


def carry_out(event: dict[str, Any]) -> None:
    """Imports as late as it can: a broken web layer must not make the stack undeletable."""
    from wordduel_functions import site_bucket

    match event.get("RequestType"), bucket_of(event):
        case "Create" | "Update", str(bucket):
            import wordduel_web

            properties = event["ResourceProperties"]
            site, page = wordduel_web.site(brand=brand_in(properties)), wordduel_web.PAGE
            # A rollback to the first release sends no address.
            site_url = properties.get("SiteUrl", "")
            site[page] = wordduel_web.page_at(site_url, site[page])
            site_bucket.publish(site_bucket.client(), bucket, site)
        case "Delete", str(bucket):
            site_bucket.empty(site_bucket.client(), bucket)
        case "Delete", None:
            pass  # The rollback of a request that was refused below.
        case action, bucket:
            raise ValueError(f"Cannot do {action} with the bucket {bucket}.")


def brand_in(properties: dict[str, str]) -> "Brand":
    """Who may frame the pages is a matter for CloudFront's headers alone."""
    from wordduel_web import brand

    accent, logo = properties.get("AccentColor"), properties.get("LogoUrl")
    return brand.Brand(
        brand.read_name(properties.get("SiteName", brand.DEFAULT_NAME)),
        brand.read_accent(accent) if accent else None,
        brand.read_logo_url(logo) if logo else None,
    )


def bucket_of(event: dict[str, Any]) -> str | None:
    match event:
        case {"ResourceProperties": {"Bucket": str(bucket)}} if bucket:
            return bucket
    return None


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """By a signal: a thread left behind would go on uploading during the next request."""

    def interrupt(*_: object) -> None:
        raise OutOfTime("The function was about to time out.")

    previous = signal.signal(signal.SIGALRM, interrupt)
    try:
        signal.setitimer(signal.ITIMER_REAL, max(seconds, 0.001))  # 0 would mean never
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)


def reply(event: dict[str, Any], **outcome: str) -> None:
    body = {name: event.get(name) for name in ("StackId", "RequestId", "LogicalResourceId")}
    # An id that changed on an update would make CloudFormation send Delete for the old one.
    body["PhysicalResourceId"] = event.get("PhysicalResourceId") or bucket_of(event) or "no-bucket"
    request = Request(
        event["ResponseURL"],
        json.dumps(body | outcome).encode(),
        # The address is signed for a request with no content type.
        headers={"Content-Type": ""},
        method="PUT",
    )
    for pause_s in REPLY_PAUSES_S:
        with suppress(OSError, HTTPException), urlopen(request, timeout=REPLY_TIMEOUT_S):
            return
        time.sleep(pause_s)
    urlopen(request, timeout=REPLY_TIMEOUT_S).close()


def log(**fields: object) -> None:
    print(json.dumps(fields), flush=True)
