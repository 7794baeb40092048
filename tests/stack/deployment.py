"""What an operator does with SAM, and what they can see of the stack afterwards."""

import atexit
import json
import platform
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import cache, cached_property, partial
from threading import Lock

import boto3

from tests.stack import emulator
from tests.stack.toolbox import ROOT, SAM, SAM_PYTHON, run
from tests.support.client import Player
from wordduel.app.guest_copiers import GUEST_COPIERS
from wordduel.aws.dynamodb import DynamoStore
from wordduel.features.parties.roster import PARTIES
from wordduel.features.rooms.items import ROOMS
from wordduel.platform.ports import Storage, SystemClock

# The emulator runs the functions on this machine's processor.
ARCHITECTURE = "arm64" if platform.machine() in ("arm64", "aarch64") else "x86_64"
BUILD = ".aws-sam/build"

_making_a_client = Lock()  # boto3's clients are thread-safe, but making one is not.


@cache
def aws(service):
    with _making_a_client:
        return boto3.client(service)


def fresh_clone(folder):
    """A copy of the sources that has never seen `make setup` or `sam build`."""
    generated = shutil.ignore_patterns(
        ".*", "__pycache__", "node_modules", "samconfig.toml", "wordduel-data"
    )
    return shutil.copytree(ROOT, folder, ignore=generated)


class Stack:
    def __init__(self, name):
        self.name = name

    def deploy_guided(self, clone):
        """Presses Enter at every question."""
        self._deploy(clone, {}, "--guided", input="\n" * 50)

    def deploy(self, clone, **parameters):
        flags = ["--resolve-s3", "--capabilities", "CAPABILITY_IAM", "--no-confirm-changeset"]
        self._deploy(clone, parameters, *flags)

    def delete(self, clone):
        flags = ["--stack-name", self.name, "--region", "us-east-1", "--no-prompts"]
        run(SAM_PYTHON, ROOT / "tests/stack/sam_delete.py", *flags, cwd=clone)

    @cached_property
    def outputs(self):
        (stack,) = aws("cloudformation").describe_stacks(StackName=self.name)["Stacks"]
        return {output["OutputKey"]: output["OutputValue"] for output in stack["Outputs"]}

    @property
    def url(self):
        return self.outputs["ApiUrl"]

    def guest(self, name):
        player = Player(self.url, name)
        atexit.register(player.close)  # Any later, and each socket would wait 10 s to close.
        return player

    def warm_up(self, clocks):
        """The emulator takes seconds to start a function, and a tick that comes later than the
        next deadline rightly skips the phase between them."""
        tick = json.dumps({"room": "NOROOM", "due_ms": 0, "version": 0, "retry_count": 0})
        invoke = partial(aws("lambda").invoke, FunctionName=self.id_of("ClockFunction"))
        with ThreadPoolExecutor(clocks) as pool:
            list(pool.map(lambda payload: invoke(Payload=payload), [tick] * clocks))

    def id_of(self, resource):
        detail = aws("cloudformation").describe_stack_resource(
            StackName=self.name, LogicalResourceId=resource
        )
        return detail["StackResourceDetail"]["PhysicalResourceId"]

    def stored_room(self, code):
        return ROOMS.read(self.storage(), code).value

    def stored_party(self, code):
        return PARTIES.read(self.storage(), code).value

    def executions(self, code):
        """The room's Step Functions executions, by their due time."""
        states = aws("stepfunctions")
        found = {}
        for listed in states.list_executions(stateMachineArn=self.id_of("Timer"))["executions"]:
            execution = states.describe_execution(executionArn=listed["executionArn"])
            timer = json.loads(execution["input"])
            if timer["room"] == code:
                found[timer["due_ms"]] = execution
        return found

    def timers(self, code):
        return {due_ms: execution["status"] for due_ms, execution in self.executions(code).items()}

    def log_entries(self):
        return log_entries(self.outputs["LogGroupName"])

    def site_files(self):
        bucket = self.id_of("SiteBucket")
        listed = aws("s3").list_objects_v2(Bucket=bucket).get("Contents", [])
        return {
            file["Key"]: aws("s3").get_object(Bucket=bucket, Key=file["Key"])["Body"].read()
            for file in listed
        }

    def storage(self):
        store = DynamoStore(aws("dynamodb"), self.outputs["TableName"])
        return Storage(store, SystemClock(), rng=None, meter=None, guest_copiers=GUEST_COPIERS)

    def _deploy(self, clone, parameters, *flags, input=""):
        parameters |= {"Architecture": ARCHITECTURE, "EmulatorAddress": emulator.address()}
        overrides = [f"{name}={value}" for name, value in parameters.items()]
        command = [SAM, "deploy", "--stack-name", self.name, "--no-progressbar", *flags]
        run(*command, "--parameter-overrides", *overrides, cwd=clone, input=input)


def log_entries(group):
    """What the functions printed. Anything but JSON, such as a crash, counts as an error."""
    pages = aws("logs").get_paginator("filter_log_events").paginate(logGroupName=group)
    return [
        json.loads(line) if line.startswith("{") else {"level": "ERROR", "message": line}
        for line in pages.search("events[].message")
        if not line.startswith(("START", "END", "REPORT"))
    ]


def troubles():
    """Every stack's warnings, errors, and failed attempts at a timer's task."""
    for group in aws("logs").describe_log_groups()["logGroups"]:
        for entry in log_entries(group["logGroupName"]):
            if entry.get("level") in ("WARNING", "ERROR"):
                yield json.dumps(entry)
    states = aws("stepfunctions")
    for machine in states.list_state_machines()["stateMachines"]:
        listing = states.list_executions(stateMachineArn=machine["stateMachineArn"])
        for execution in listing["executions"]:
            history = states.get_execution_history(executionArn=execution["executionArn"])
            failures = [event for event in history["events"] if event["type"].endswith("Failed")]
            if failures:
                yield f"A timer is {execution['status']}: {failures[-1]}"


# For each kind of resource: its service, the call that lists it, and where its name is.
_LISTINGS = [
    ("apigatewayv2", "get_apis", "Items[].ApiId"),
    ("cloudfront", "list_distributions", "DistributionList.Items[].Id"),
    ("cloudwatch", "describe_alarms", "MetricAlarms[].AlarmName"),
    ("cloudwatch", "list_dashboards", "DashboardEntries[].DashboardName"),
    ("dynamodb", "list_tables", "TableNames[]"),
    ("events", "list_rules", "Rules[].Name"),
    ("iam", "list_roles", "Roles[].RoleName"),
    ("lambda", "list_event_source_mappings", "EventSourceMappings[].UUID"),
    ("lambda", "list_functions", "Functions[].FunctionName"),
    ("lambda", "list_layers", "Layers[].LatestMatchingVersion.LayerVersionArn"),
    ("logs", "describe_log_groups", "logGroups[].logGroupName"),
    ("s3", "list_buckets", "Buckets[].Name"),
    ("sns", "list_topics", "Topics[].TopicArn"),
    ("sqs", "list_queues", "QueueUrls[]"),
    ("stepfunctions", "list_state_machines", "stateMachines[].name"),
]


def inventory():
    """Everything in the account, by kind."""
    return {
        listing: set(aws(service).get_paginator(listing).paginate().search(names)) - {None}
        for service, listing, names in _LISTINGS
    }
