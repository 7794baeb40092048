"""What a program written against a released API document would find broken in today's."""

from operator import gt, lt

# With the comparison that makes each tighter.
LIMITS = {"minimum": gt, "maximum": lt, "minLength": gt, "maxLength": lt}


def openapi_breaks(released, today):
    for path, operations in released["paths"].items():
        for method, old in operations.items():
            where = f"{method} {path}"
            new = today["paths"].get(path, {}).get(method)
            if new is None:
                yield f"{where} has gone"
            else:
                yield from _operation_breaks(_Pair(released, today), old, new, where)


def asyncapi_breaks(released, today):
    messages = today["channels"]["socket"]["messages"]
    for name, old in released["channels"]["socket"]["messages"].items():
        if name not in messages:
            yield f"{name} has gone"
        else:
            is_request = name in released["operations"]
            pair = _Pair(released, today)
            yield from pair.breaks(old["payload"], messages[name]["payload"], name, is_request)


def _operation_breaks(pair, old, new, where):
    if new.get("security") and not old.get("security"):
        yield f"{where} now needs a token"
    if old.get("operationId", new["operationId"]) != new["operationId"]:
        yield f"{where} has another id"
    yield from pair.breaks(_request(old), _request(new), where, is_request=True)
    for status, response in old["responses"].items():
        if status not in new["responses"] and status.startswith("2"):
            yield f"{where} no longer gives {status}"
        elif status in new["responses"]:
            bodies = [_bodies(r) for r in (response, new["responses"][status])]
            yield from pair.breaks(*bodies, f"{where} {status}", is_request=False)


def _request(operation):
    """Its parameters and its body, as the fields of one object."""
    parts = {p["name"]: (p["schema"], p.get("required")) for p in operation.get("parameters", [])}
    if body := operation.get("requestBody"):
        parts["body"] = (body["content"]["application/json"]["schema"], body.get("required"))
    return {
        "type": "object",
        "properties": {name: schema for name, (schema, _) in parts.items()},
        "required": [name for name, (_, is_required) in parts.items() if is_required],
    }


def _bodies(response):
    schemas = {kind: body["schema"] for kind, body in response.get("content", {}).items()}
    return {"type": "object", "properties": schemas, "required": list(schemas)}


class _Pair:
    def __init__(self, released, today):
        self._released, self._today = released, today

    def breaks(self, old, new, where, is_request):
        """A request may come to allow more, and a reply to promise more."""
        olds, news = _by_type(old, self._released), _by_type(new, self._today)
        sent, understood = (olds, news) if is_request else (news, olds)
        for type_ in sent.keys() - understood.keys():
            yield f"{where}: {type_} is {'refused' if is_request else 'new'}"
        for type_ in olds.keys() & news.keys():
            yield from self._same_type_breaks(olds[type_], news[type_], where, is_request)

    def _same_type_breaks(self, old, new, where, is_request):
        # Clients are told to expect new values, so a reply's enum may grow too.
        if "enum" in new and (lost := set(old.get("enum", [])) - set(new["enum"])):
            yield f"{where}: {sorted(lost)} has gone"
        if is_request:
            for limit in LIMITS.keys() & new.keys():
                if limit not in old or LIMITS[limit](new[limit], old[limit]):
                    yield f"{where}: {limit} is tighter"
        needed_before, needed_now = (set(schema.get("required", [])) for schema in (old, new))
        for name in needed_now - needed_before if is_request else needed_before - needed_now:
            yield f"{where}.{name} is now {'required' if is_request else 'optional'}"
        for name, field in _parts(old).items():
            if name not in _parts(new):
                yield f"{where}.{name} has gone"
            else:
                yield from self.breaks(field, _parts(new)[name], f"{where}.{name}", is_request)


def _parts(schema):
    inner = {key: schema.get(key) for key in ("items", "additionalProperties")}
    return schema.get("properties", {}) | {k: v for k, v in inner.items() if isinstance(v, dict)}


def _by_type(schema, document):
    """The schema's alternatives, by their JSON type."""
    if "$ref" in schema:
        return _by_type(document["components"]["schemas"][schema["$ref"].split("/")[-1]], document)
    if "anyOf" not in schema:
        values = {"enum": [schema["const"]]} if "const" in schema else {}
        return {schema["type"]: schema | values}
    merged = {}
    for choice in schema["anyOf"]:
        for type_, found in _by_type(choice, document).items():
            values = [*merged.get(type_, {}).get("enum", []), *found.get("enum", [])]
            merged[type_] = found | ({"enum": values} if values else {})
    return merged
