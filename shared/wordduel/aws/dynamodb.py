"""The store on DynamoDB: one table, keyed by `pk` and `sk`, with `expires_at` as its TTL."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from botocore.exceptions import ClientError

from wordduel.aws.clients import unavailable_on_failure
from wordduel.service.ports import Conflict, Item, ItemKey, Write

if TYPE_CHECKING:
    from mypy_boto3_dynamodb import DynamoDBClient

# Nobody else has made this item first.
_IS_NEW = "attribute_not_exists(pk)"
# Nobody else has changed this item since it was read.
_IS_UNCHANGED = "#version = :version"
# A transaction on the same item is a lost race too, even for a plain write.
_LOST_RACE = {
    "ConditionalCheckFailed",
    "ConditionalCheckFailedException",
    "TransactionConflict",
    "TransactionConflictException",
}


class DynamoStore:
    def __init__(self, client: "DynamoDBClient", table: str) -> None:
        self._client = client
        self._table = table

    @unavailable_on_failure()
    def read(self, key: ItemKey) -> Item | None:
        reply = self._client.get_item(TableName=self._table, Key=_key(key), ConsistentRead=True)
        return _item(reply["Item"]) if "Item" in reply else None

    @unavailable_on_failure()
    def write(self, *writes: Write) -> None:
        puts = [self._put(write) for write in writes]
        try:
            if len(puts) == 1:
                self._client.put_item(**puts[0])
            else:
                self._client.transact_write_items(TransactItems=[{"Put": put} for put in puts])
        except ClientError as error:
            reply: Mapping[str, Any] = error.response
            reasons = reply.get("CancellationReasons") or [{**reply, **reply["Error"]}]
            if not any(reason.get("Code") in _LOST_RACE for reason in reasons):
                raise
            current = reasons[0].get("Item")
            raise Conflict(_item(current) if current else None) from None

    @unavailable_on_failure()
    def delete(self, key: ItemKey) -> None:
        self._client.delete_item(TableName=self._table, Key=_key(key))

    @unavailable_on_failure()
    def last_items(self, partition: str, limit: int, before: str | None = None) -> list[Item]:
        bound = {":before": {"S": before}} if before else {}
        values: dict[str, Any] = {":pk": {"S": partition}, **bound}
        reply = self._client.query(
            TableName=self._table,
            KeyConditionExpression="pk = :pk AND sk < :before" if before else "pk = :pk",
            ExpressionAttributeValues=values,
            ScanIndexForward=False,
            ConsistentRead=True,
            Limit=limit,
        )
        return [_item(attributes) for attributes in reply["Items"]]

    @unavailable_on_failure()
    def increment(self, key: ItemKey, format: int, expires_s: int) -> int:
        reply = self._client.update_item(
            TableName=self._table,
            Key=_key(key),
            UpdateExpression="ADD #version :one SET #format = :format, expires_at = :expires",
            ExpressionAttributeNames={"#version": "version", "#format": "format"},
            ExpressionAttributeValues={
                ":one": {"N": "1"},
                ":format": {"N": str(format)},
                ":expires": {"N": str(expires_s)},
            },
            ReturnValues="UPDATED_NEW",
        )
        return int(reply["Attributes"]["version"]["N"])

    def _put(self, write: Write) -> Any:
        item = write.item
        put = {
            "TableName": self._table,
            "Item": {
                **_key(item.key),
                "version": {"N": str(item.version)},
                "format": {"N": str(item.format)},
                "expires_at": {"N": str(item.expires_s)},
                "body": {"B": item.body},
            },
            "ReturnValuesOnConditionCheckFailure": "ALL_OLD",
        }
        if write.replaces is None:
            return {**put, "ConditionExpression": _IS_NEW}
        return {
            **put,
            "ConditionExpression": _IS_UNCHANGED,
            "ExpressionAttributeNames": {"#version": "version"},
            "ExpressionAttributeValues": {":version": {"N": str(write.replaces)}},
        }


def _key(key: ItemKey) -> dict[str, Any]:
    return {"pk": {"S": key.partition}, "sk": {"S": key.sort}}


def _item(attributes: Mapping[str, Any]) -> Item:
    return Item(
        key=ItemKey(attributes["pk"]["S"], attributes["sk"]["S"]),
        version=int(attributes["version"]["N"]),
        format=int(attributes["format"]["N"]),
        expires_s=int(attributes["expires_at"]["N"]),
        body=attributes.get("body", {}).get("B", b""),
    )
