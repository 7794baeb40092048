"""A device's end of Web Push. It opens a push with libraries that share no code with the server:
`http-ece` for the message and PyJWT for the signature."""

import json
import os
import re
from base64 import urlsafe_b64decode, urlsafe_b64encode

import http_ece
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

SLACK = "https://hooks.slack.com/services/T000/B000/notreal"
DISCORD = "https://discord.com/api/webhooks/123/not-real"
SUBSCRIPTIONS = "/players/me/push-subscriptions"


def encoded(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


class Browser:
    def __init__(self, endpoint=None):
        self._key, self._secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.endpoint = endpoint or f"https://fcm.googleapis.com/fcm/send/{os.urandom(8).hex()}"

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._secret)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    def open(self, body):
        return json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._secret))

    def shown(self, transport):
        return [self.open(post.body) for post in transport.to(self.endpoint)]


class Phone(Browser):
    """A client's device, which has subscribed."""

    def __init__(self, client, endpoint=None, **wishes):
        super().__init__(endpoint)
        self.client = client
        reply = client.http("POST", SUBSCRIPTIONS, self.subscription | wishes)
        assert reply.status == 201, reply.body

    @property
    def news(self):
        self.client.world.settle()
        return self.shown(self.client.world.transport)

    @property
    def kinds(self):
        return [message["kind"] for message in self.news]


def claims_of(authorization, public_key):
    """It fails unless the site's key has signed them."""
    token, key = re.fullmatch(r"vapid t=(.+), k=(.+)", authorization).groups()
    assert key == public_key
    point = ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_b64decode(key + "=")
    )
    return jwt.decode(token, point, ["ES256"], options={"verify_aud": False, "verify_exp": False})


def chat_texts(transport, address):
    bodies = (json.loads(post.body) for post in transport.to(address))
    return [body.get("text") or body["content"] for body in bodies]
