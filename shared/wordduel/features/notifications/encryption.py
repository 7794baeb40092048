"""Web Push's cryptography: a message that only the device can read (RFC 8291), and a signature
that says whose it is (RFC 8292). The usual library for the first has no wheel to bundle."""

import os
import struct

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import decode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from pydantic_core import to_json

from wordduel.features.notifications.keys import PushKeys
from wordduel.features.notifications.models import decoded, encoded
from wordduel.players.guests import Subscription

_CURVE = ec.SECP256R1()
_NUMBER_BYTES = 32
_RECORD_BYTES = 4096
_LAST_RECORD = b"\x02"


def new_keys() -> PushKeys:
    key = ec.generate_private_key(_CURVE)
    private = key.private_numbers().private_value.to_bytes(_NUMBER_BYTES)
    return PushKeys(encoded(_public_point(key)), encoded(private))


def encrypted(message: bytes, subscription: Subscription) -> bytes:
    """Raises ValueError if the subscription's key is no point of the curve."""
    theirs, salt = decoded(subscription.public_key), os.urandom(16)
    key = ec.generate_private_key(_CURVE)
    ours = _public_point(key)
    shared = key.exchange(ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, theirs))
    purpose = b"WebPush: info\0" + theirs + ours
    material = HKDF(SHA256(), 32, decoded(subscription.secret), purpose).derive(shared)
    cipher = AESGCM(HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material))
    nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
    header = salt + struct.pack("!IB", _RECORD_BYTES, len(ours)) + ours
    return header + cipher.encrypt(nonce, message + _LAST_RECORD, None)


def authorization(keys: PushKeys, claims: dict[str, str | int]) -> str:
    """The header's value: a JSON Web Token of these claims, and the key that verifies it."""
    signed = ".".join(encoded(to_json(part)) for part in ({"typ": "JWT", "alg": "ES256"}, claims))
    key = ec.derive_private_key(int.from_bytes(decoded(keys.private)), _CURVE)
    numbers = decode_dss_signature(key.sign(signed.encode(), ec.ECDSA(SHA256())))
    signature = b"".join(number.to_bytes(_NUMBER_BYTES) for number in numbers)
    return f"vapid t={signed}.{encoded(signature)}, k={keys.public}"


def _public_point(key: ec.EllipticCurvePrivateKey) -> bytes:
    return key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
