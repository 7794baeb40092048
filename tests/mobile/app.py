"""An app, as far as a test needs one. All that it sends and gets passes through generated code."""

import json
import subprocess
from contextlib import ExitStack
from itertools import count

import httpx
from pydantic.alias_generators import to_camel, to_pascal
from websockets.sync.client import connect

from tests.mobile.toolbox import ENVIRONMENT
from wordduel.platform.routes import JSON


class Client:
    """One language's program, serving."""

    def __init__(self, language, command, document):
        self.language, self.command = language, command
        self.operations = {
            operation["operationId"]: {"method": method, "path": path, **operation}
            for path, operations in document["paths"].items()
            for method, operation in operations.items()
        }
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        self._process = subprocess.Popen(
            [*command, "serve"], env=ENVIRONMENT, encoding="utf-8", **pipes
        )

    def close(self):
        self._process.communicate(timeout=30)

    def write(self, model, fields):
        """What the model sends when only these fields are set."""
        return self._ask(model=model, value=fields)

    def read(self, model, value):
        """Checks that the model keeps all that there is in the value."""
        kept = self._ask(model=model, value=value)
        assert self.essence(kept) == self.essence(value), model
        return kept

    def essence(self, value):
        """No generator tells an absent field from a null one, and some make a null list empty.
        Dart also drops a list's nulls."""
        if isinstance(value, dict):
            fields = {key: self.essence(each) for key, each in value.items()}
            return {key: each for key, each in fields.items() if each not in (None, [])}
        if isinstance(value, list):
            return [self.essence(x) for x in value if x is not None or self.language != "dart"]
        return value

    def call(self, site, token, name, body, parameters):
        """A file is answered with its size."""
        operation = self.operations[name]
        model = "requestBody" in operation and _model(operation["requestBody"])
        if self.language == "java":
            arguments = {to_camel(key): value for key, value in parameters.items()}
            arguments |= {model[0].lower() + model[1:]: body} if model else {}
            return self._ask(site=site, token=token, operation=name, arguments=arguments)
        query = {
            key: parameters[key] for key in parameters if f"{{{key}}}" not in operation["path"]
        }
        response = httpx.request(
            operation["method"],
            site + operation["path"].format(**parameters),
            params=query,
            json=self.write(model, body) if model else None,
            headers={"authorization": f"Bearer {token}"} if token else {},
            timeout=60,
            verify=False,  # It is plain HTTP, and loading certificates is slow.
            trust_env=False,
        )
        assert response.is_success, f"{name}: {response.text}"
        reply = _model(operation["responses"][str(response.status_code)])
        return self.read(reply, response.json()) if reply else len(response.content)

    def _ask(self, **asked):
        print(json.dumps(asked), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline())
        assert "error" not in answer, f"{asked.get('model') or asked['operation']}: {answer}"
        return answer.get("value")


def _model(part):
    return (
        JSON in part.get("content", {}) and part["content"][JSON]["schema"]["$ref"].split("/")[-1]
    )


class App:
    """A new guest's. It notes in `used` each operation, action and frame that it uses."""

    def __init__(self, client, site, used, name):
        self._client, self._site, self._used = client, site, used
        self._serial, self._open = count(), ExitStack()
        self.token = None
        welcome = self.call("createPlayer", {"name": name})
        self.token, self.player_id = welcome["token"], welcome["player_id"]

    def call(self, operation, body=None, **parameters):
        self._used.add(operation)
        return self._client.call(self._site, self.token, operation, body or {}, parameters)

    def enter(self, invitation, action="join"):
        self.close()
        self.code, self._newest = invitation["code"], {"version": -1}
        opening = connect(invitation["socket_url"], max_queue=None, proxy=None)
        self._socket = self._open.enter_context(opening)
        return self.send(action, token=self.token)

    def send(self, action, expect=("state", "party"), **fields):
        self._used.add(action)
        message = {"action": action, "id": f"m{next(self._serial)}", "room": self.code, **fields}
        model = "AddBot" if action == "addbot" else to_pascal(action)
        self._socket.send(json.dumps(self._client.write(model, message)))
        while (frame := self._receive()).get("reply_to") != message["id"]:
            pass
        assert frame["type"] in expect, frame
        return frame

    def guess(self, word, **fields):
        return self.send("guess", word=word, round_id=self.view["round_id"], **fields)

    def wait_for(self, phase):
        while self.view["phase"] != phase:
            self._receive()

    @property
    def view(self):
        """Of the room or the party."""
        return self._newest.get("room") or self._newest["party"]

    def close(self):
        self._open.close()

    def _receive(self):
        sent = json.loads(self._socket.recv(60))
        type_ = self._client.write("Frame", sent)["type"]
        self._used.add(type_)
        frame = self._client.read(f"{to_pascal(type_)}Frame", sent)
        if type_ in ("state", "party") and frame["version"] >= self._newest["version"]:
            self._newest = frame
        return frame
