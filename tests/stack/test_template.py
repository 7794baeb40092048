"""What the emulator lets pass and AWS would not, checked on the translated template."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import yaml

from tests.faults.simulation import stream
from tests.stack.toolbox import ASL_VALIDATOR, CFN_LINT, ROOT, SAM, SAM_PYTHON, run
from wordduel.app.review_routes import REVIEW_ROUTES
from wordduel.platform import jobs
from wordduel.platform.deliveries import DELIVERIES
from wordduel.platform.events import EVENT_PREFIX
from wordduel.platform.venues.directory import EARLIEST_WAKE_MS
from wordduel_local.cli.main import CONTACT
from wordduel_web import brand

# Not China's, GovCloud's or the isolated and sovereign ones.
COMMERCIAL_REGION = r"(?!cn-)[a-z]{2}-[a-z]+-\d"
CLOCK_ARN = {"Fn::GetAtt": ["ClockFunction", "Arn"]}
TABLE_ARN = {"Fn::GetAtt": ["Table", "Arn"]}
ROOM_ACTIONS = {
    "dynamodb:GetItem",
    "dynamodb:BatchGetItem",
    "dynamodb:Query",
    "dynamodb:PutItem",
    "dynamodb:UpdateItem",
    "states:StartExecution",
    "execute-api:ManageConnections",
}
BOOKKEEPING_ACTIONS = {"dynamodb:BatchGetItem", "dynamodb:Query", "dynamodb:DeleteItem"}
ITEM_ACTIONS = BOOKKEEPING_ACTIONS | {"dynamodb:GetItem", "dynamodb:PutItem"}
STREAM_ACTIONS = {
    "dynamodb:DescribeStream",
    "dynamodb:GetRecords",
    "dynamodb:GetShardIterator",
    "dynamodb:ListStreams",
}


def of_type(template, kind):
    resources = template["Resources"].items()
    return {name: r.get("Properties", {}) for name, r in resources if r["Type"] == f"AWS::{kind}"}


def named_in(value, names):
    (name,) = [name for name in names if re.search(rf"\b{name}\b", json.dumps(value))]
    return name


def listed(value):
    return value if isinstance(value, list) else [value]


def routes(template):
    """The function behind each (API, route key)."""
    integrations = of_type(template, "ApiGatewayV2::Integration")
    found = {}
    for route in of_type(template, "ApiGatewayV2::Route").values():
        integration = integrations[named_in(route["Target"], integrations)]
        assert integration["ApiId"] == route["ApiId"]
        function = named_in(integration["IntegrationUri"], of_type(template, "Lambda::Function"))
        found[route["ApiId"]["Ref"], route["RouteKey"]] = function
    return found


def grants(template, role_arn):
    roles, managed = of_type(template, "IAM::Role"), of_type(template, "IAM::ManagedPolicy")
    role = roles[named_in(role_arn, roles)]
    attached = [managed[arn["Ref"]] for arn in role.get("ManagedPolicyArns", [])]
    policies = [*role.get("Policies", []), *attached]
    return [statement for policy in policies for statement in policy["PolicyDocument"]["Statement"]]


def definition_of(template, name):
    machine = of_type(template, "StepFunctions::StateMachine")[name]
    separator, lines = machine["DefinitionString"]["Fn::Join"]
    arn = "arn:aws:lambda:us-east-1:123456789012:function:clock"
    return json.loads(re.sub(r"\$\{\w+\}", arn, separator.join(lines)))


def statements_in(value):
    if isinstance(value, dict):
        yield from value.get("Statement", [])
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from statements_in(part)


def test_cfn_lint_finds_nothing_in_any_commercial_region():
    known = run(SAM_PYTHON, "-c", "from cfnlint.helpers import REGIONS; print(*REGIONS)").split()
    regions = [region for region in known if re.fullmatch(COMMERCIAL_REGION, region)]
    assert len(regions) > 30
    lint = partial(run, CFN_LINT, "template.yaml", "--regions", cwd=ROOT)
    with ThreadPoolExecutor() as pool:  # Each region takes seconds.
        assert set(pool.map(lambda half: lint(*half), (regions[::2], regions[1::2]))) == {""}


def test_the_budget_is_a_valid_stack_of_its_own_that_needs_no_more_capabilities(translated):
    assert run(CFN_LINT, "budget.yaml", cwd=ROOT) == ""
    assert translated["Resources"]["BudgetStack"]["Condition"] == "HasBudget"
    assert "Transform" not in yaml.load((ROOT / "budget.yaml").read_text(), yaml.BaseLoader)


def test_the_table_asks_in_so_many_words_for_no_kms_key(translated):
    (table,) = of_type(translated, "DynamoDB::Table").values()
    assert table["SSESpecification"] == {"SSEEnabled": False}


def test_a_new_table_can_be_recovered_and_protection_is_the_operators_choice(translated):
    (table,) = of_type(translated, "DynamoDB::Table").values()
    recovery = table["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]
    switches = (recovery, table["DeletionProtectionEnabled"])
    assert [translated["Parameters"][s["Ref"]]["Default"] for s in switches] == ["true", "false"]


def test_both_hosts_take_the_same_contact_addresses(translated):
    assert translated["Parameters"]["ContactAddress"]["AllowedPattern"] == f"^({CONTACT})?$"


def test_both_hosts_take_the_same_brands(translated):
    names = ("SiteName", "AccentColor", "LogoUrl", "EmbedOrigins")
    parameters = [translated["Parameters"][name] for name in names]
    assert [
        (own["Default"], own["AllowedPattern"], own.get("MaxLength")) for own in parameters
    ] == [
        (brand.DEFAULT_NAME, f"^{brand.NAME}$", brand.LONGEST_NAME),
        ("", f"^({brand.ACCENT})?$", None),
        ("", f"^({brand.LOGO_URL})?$", brand.LONGEST_LOGO_URL),
        ("", f"^({brand.ORIGINS})?$", brand.LONGEST_ORIGINS),
    ]


def test_sam_finds_the_template_valid():
    assert "is a valid SAM Template" in run(SAM, "validate", "--lint", cwd=ROOT)


@pytest.mark.parametrize("machine", ["Timer", "JobTimer", "Courier"])
def test_each_state_machine_is_valid_states_language(translated, tmp_path, machine):
    definition = tmp_path / "machine.json"
    definition.write_text(json.dumps(definition_of(translated, machine)))
    assert "is valid" in run(ASL_VALIDATOR, "--json-path", definition)


def test_each_route_reaches_its_function(translated):
    assert routes(translated) == {
        ("HttpApi", "ANY /api/{proxy+}"): "RestFunction",
        **{("HttpApi", f"{r.method} /api/v1{r.path}"): "AnalysisFunction" for r in REVIEW_ROUTES},
        ("SocketApi", "$connect"): "SocketFunction",
        ("SocketApi", "$disconnect"): "SocketFunction",
        ("SocketApi", "$default"): "SocketFunction",
    }


def test_every_route_and_schedule_has_their_permission_and_no_other_is_given(translated):
    needed = {(api, function) for (api, _), function in routes(translated).items()}
    prefix = "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}"
    permissions = list(of_type(translated, "Lambda::Permission").values())
    for api, function in needed:
        assert {
            "FunctionName": {"Ref": function},
            "Action": "lambda:InvokeFunction",
            "Principal": "apigateway.amazonaws.com",
            "SourceArn": {"Fn::Sub": f"{prefix}:${{{api}}}/*"},
        } in permissions
    for function, schedule in (("RestFunction", "Checkups"), ("JobsFunction", "Sweep")):
        assert {
            "FunctionName": {"Ref": function},
            "Action": "lambda:InvokeFunction",
            "Principal": "events.amazonaws.com",
            "SourceArn": {"Fn::GetAtt": [function + schedule, "Arn"]},
        } in permissions
    assert len(permissions) == len(needed) + 2


def test_both_stages_deploy_their_own_changes(translated):
    stages = of_type(translated, "ApiGatewayV2::Stage").values()
    assert [stage["AutoDeploy"] for stage in stages] == [True, True]


def test_the_state_machine_may_invoke_the_clock_and_read_only_what_it_asks_of_a_room(translated):
    machine = of_type(translated, "StepFunctions::StateMachine")["Timer"]
    assert list(machine["DefinitionSubstitutions"].values()) == [{"Ref": "Table"}, CLOCK_ARN]
    invoke, read = grants(translated, machine["RoleArn"])
    assert invoke == {"Effect": "Allow", "Action": "lambda:InvokeFunction", "Resource": CLOCK_ARN}
    assert (read["Action"], read["Resource"]) == ("dynamodb:GetItem", TABLE_ARN)
    request = definition_of(translated, "Timer")["States"]["ReadRoom"]["Arguments"]
    asked = [*request["Key"], *request["ProjectionExpression"].split(", ")]
    assert read["Condition"]["ForAllValues:StringEquals"] == {"dynamodb:Attributes": asked}


@pytest.mark.parametrize(
    ("name", "kind", "function"),
    [("JobTimer", "STANDARD", "JobsFunction"), ("Courier", "EXPRESS", "DeliveriesFunction")],
)
def test_the_other_machines_may_only_invoke_their_functions(translated, name, kind, function):
    machine = of_type(translated, "StepFunctions::StateMachine")[name]
    arn = {"Fn::GetAtt": [function, "Arn"]}
    assert (machine["StateMachineType"], [*machine["DefinitionSubstitutions"].values()]) == (
        kind,
        [arn],
    )
    invoke = {"Effect": "Allow", "Action": "lambda:InvokeFunction", "Resource": arn}
    assert grants(translated, machine["RoleArn"]) == [invoke]


def test_the_couriers_tries_fit_in_an_express_execution(translated):
    [retry] = definition_of(translated, "Courier")["States"]["Send"]["Retry"]
    time_out_s = of_type(translated, "Lambda::Function")["DeliveriesFunction"]["Timeout"]
    pauses_s = [
        retry["IntervalSeconds"] * retry["BackoffRate"] ** n for n in range(retry["MaxAttempts"])
    ]
    assert sum(pauses_s) + (len(pauses_s) + 1) * time_out_s < 300


def test_the_stream_brings_the_jobs_function_only_new_jobs_and_deliveries(translated):
    mapping = of_type(translated, "Lambda::EventSourceMapping")["JobsMapping"]
    assert [json.loads(rule["Pattern"]) for rule in mapping["FilterCriteria"]["Filters"]] == [
        {"eventName": ["INSERT"], "dynamodb": {"Keys": {"pk": {"S": [key]}}}}
        for key in (jobs.PARTITION, {"prefix": f"{DELIVERIES.prefix}#"})
    ]


def test_a_nap_and_a_read_that_times_out_are_over_before_the_timer_must_wake(translated):
    states = definition_of(translated, "Timer")["States"]
    (needed_ms,) = re.findall(r"> (\d+)", states["HasTimeToNap"]["Choices"][0]["Condition"])
    longest_ms = 1000 * (states["Nap"]["Seconds"] + states["ReadRoom"]["TimeoutSeconds"])
    assert "Retry" not in states["ReadRoom"]
    assert longest_ms + EARLIEST_WAKE_MS < int(needed_ms)


def test_every_route_but_the_two_general_ones_and_disconnecting_has_a_rate_for_each_scale(
    translated,
):
    stages = of_type(translated, "ApiGatewayV2::Stage").values()
    settings = {key: own for stage in stages for key, own in stage["RouteSettings"].items()}
    general = {"ANY /api/{proxy+}", "$default", "$disconnect"}
    assert settings.keys() == {key for _, key in routes(translated)} - general
    scales = translated["Mappings"]["Scales"]
    assert [*scales] == translated["Parameters"]["SiteScale"]["AllowedValues"]
    for own in settings.values():
        assert all(own["ThrottlingRateLimit"]["Fn::FindInMap"][2] in at for at in scales.values())


def test_an_alarm_warns_of_late_events_well_before_they_are_given_up_on(translated):
    mapping = of_type(translated, "Lambda::EventSourceMapping")["EventsMapping"]
    alarm = of_type(translated, "CloudWatch::Alarm")["LateEventsAlarm"]
    warned_s = alarm["Threshold"] / 1000 + alarm["Period"]
    assert warned_s < mapping["MaximumRecordAgeInSeconds"]


def test_the_stream_brings_only_new_events_and_what_it_gives_up_on_raises_an_alarm(translated):
    mapping = of_type(translated, "Lambda::EventSourceMapping")["EventsMapping"]
    (rule,) = mapping["FilterCriteria"]["Filters"]
    keys = {"Keys": {"pk": {"S": [{"prefix": EVENT_PREFIX}]}}}
    assert json.loads(rule["Pattern"]) == {"eventName": ["INSERT"], "dynamodb": keys}
    assert mapping["FunctionResponseTypes"] == ["ReportBatchItemFailures"]
    assert mapping["MaximumRetryAttempts"] == stream.RETRIES
    queues = of_type(translated, "SQS::Queue")
    alarm = of_type(translated, "CloudWatch::Alarm")["FailedEventsAlarm"]
    assert named_in(mapping["DestinationConfig"]["OnFailure"], queues) == named_in(
        alarm["Dimensions"], queues
    )


@pytest.mark.parametrize("function", ["RestFunction", "SocketFunction", "ClockFunction"])
def test_a_function_that_decides_matches_is_deployed_after_the_stream(translated, function):
    assert "EventsMapping" in listed(translated["Resources"][function]["DependsOn"])


def test_no_policy_has_a_wildcard_action_or_resource(translated):
    statements = list(statements_in(translated))
    assert len(statements) > 10
    for statement in statements:
        assert not any("*" in action for action in listed(statement["Action"])), statement
        if statement["Action"] != "dynamodb:ListStreams":  # which takes no other resource
            assert "*" not in listed(statement.get("Resource", [])), statement


@pytest.mark.parametrize(
    ("function", "actions"),
    [
        ("SocketFunction", ROOM_ACTIONS),
        ("ClockFunction", ROOM_ACTIONS),
        ("RestFunction", ROOM_ACTIONS | BOOKKEEPING_ACTIONS),
        (
            "AnalysisFunction",
            {
                "dynamodb:GetItem",
                "dynamodb:BatchGetItem",
                "dynamodb:PutItem",
                "dynamodb:UpdateItem",
            },
        ),
        ("ConsumersFunction", ITEM_ACTIONS | STREAM_ACTIONS | {"sqs:SendMessage"}),
        ("JobsFunction", ITEM_ACTIONS | STREAM_ACTIONS | {"states:StartExecution"}),
        ("DeliveriesFunction", ITEM_ACTIONS | {"dynamodb:UpdateItem"}),
        ("SiteFunction", {"s3:PutObject", "s3:DeleteObject", "s3:ListBucket"}),
    ],
)
def test_a_function_may_do_its_job_and_log_but_not_make_a_log_group(translated, function, actions):
    role = of_type(translated, "Lambda::Function")[function]["Role"]
    granted = {action for grant in grants(translated, role) for action in listed(grant["Action"])}
    assert granted == actions | {"logs:CreateLogStream", "logs:PutLogEvents"}


def test_nothing_is_retained_after_a_delete(translated):
    policies = {resource.get("DeletionPolicy") for resource in translated["Resources"].values()}
    assert policies <= {None, "Delete"}


def test_the_template_has_no_question_without_a_default_and_runs_on_arm(translated):
    defaults = {name: parameter["Default"] for name, parameter in translated["Parameters"].items()}
    assert (defaults["Architecture"], defaults["EmulatorAddress"]) == ("arm64", "")


def test_the_dashboard_is_json(translated):
    (dashboard,) = of_type(translated, "CloudWatch::Dashboard").values()
    assert json.loads(dashboard["DashboardBody"]["Fn::Sub"])["widgets"]


def test_the_docs_explain_every_parameter_output_and_alarm(translated):
    deploying = (ROOT / "docs/deploying.md").read_text(encoding="utf-8")
    monitoring = (ROOT / "docs/aws.md").read_text(encoding="utf-8")
    for name in [*translated["Parameters"], *translated["Outputs"]]:
        assert f"| `{name}` |" in deploying
    for name in of_type(translated, "CloudWatch::Alarm"):
        assert f"| `{name.removesuffix('Alarm')}` |" in monitoring
