"""All of the table at once, for an operator. No function imports this."""

from collections.abc import Iterator, Sequence
from typing import Any

from boto3.dynamodb.table import BatchWriter

from wordduel.aws.clients import unavailable_on_failure
from wordduel.aws.dynamodb import DynamoStore, attributes_of, item_of
from wordduel.platform.store import Item, Put


class WholeTable(DynamoStore):
    scans_one_moment = False

    def scan(self, prefix: str = "") -> Iterator[Item]:
        """It reads, and is billed for, the whole table whatever the prefix."""
        narrowed: Any = {
            "FilterExpression": "begins_with(pk, :prefix)",
            "ExpressionAttributeValues": {":prefix": {"S": prefix}},
        }
        pages = self._client.get_paginator("scan").paginate(
            TableName=self._table, ConsistentRead=True, **(narrowed if prefix else {})
        )
        with unavailable_on_failure():
            for page in pages:
                yield from map(item_of, page["Items"])

    @unavailable_on_failure()
    def load(self, items: Sequence[Item]) -> None:
        with BatchWriter(self._table, self._client) as batches:
            for item in items:
                batches.put_item(attributes_of(Put(item, None)))
