"""A second stack in the same account, upgraded from the last release in mid-match."""

import shutil
import subprocess
from dataclasses import dataclass

import httpx
import yaml

from tests.stack import plays
from tests.stack.deployment import BUILD, Stack, aws, inventory
from tests.stack.toolbox import ROOT, SAM, run
from tests.support.client import Player, call
from tests.support.live import eventually
from wordduel_web import Brand

LAST_RELEASE = "330a11b"  # 1.1
NEW_LINE = "\n/* the next release */\n"
OPERATOR = "operator@example.com"
BRAND = Brand(
    "Słówka <&> ${AWS::Region}",
    "#ffcc00",
    "https://cdn.example/logo.png?v=2",
    ("https://a.example", "https://*.b.example"),
)
GAME_FUNCTIONS = ("RestFunction", "SocketFunction", "ClockFunction", "AnalysisFunction")


@dataclass
class Observed:
    """The stack as one release left it."""

    version: str
    site_files: dict[str, bytes]
    code_hashes: set[str]
    new_rooms: list[int]  # the statuses of one guest's three requests
    quick_match: int


@dataclass
class Upgrade:
    stack: Stack
    account_without_it: dict[str, set[str]]
    before: Observed
    after: Observed
    players: tuple[Player, Player]  # still in the round that began before the upgrade
    finished: tuple[Player, dict]  # with the replies that they had before, by path
    in_last_reveal: Player
    party: tuple[Player, dict]  # its host, with the results that they had before


def upgrade_in_mid_match(clone, last_release):
    account = inventory()
    stack = Stack("second")
    old, new = last_release or copy_build(clone, "old release"), copy_build(clone, "new release")
    change_the_code_and_the_site(new / BUILD)
    stand_in_for_the_budget(new / BUILD)
    kept = {"AlarmEmail": OPERATOR, "AllowedOrigins": "https://a.example,https://b.example"}

    stack.deploy(old, **kept, RoomsPerGuestPerHour=2, QuickMatchEnabled="false")
    before = observe(stack)
    finished = finish_a_duel(stack)
    party = finish_a_party(stack)
    in_last_reveal, held_timer = hold_in_last_reveal(stack)
    ada, bob = plays.start_match(stack, rounds=1, round_seconds=120)
    plays.miss(ada)
    stack.deploy(
        new,
        **kept,
        ContactAddress=OPERATOR,
        NewRoomsEnabled="false",
        QuickMatchEnabled="true",
        MonthlyBudgetUsd=25,
        SiteName=f'"{BRAND.name}"',
        AccentColor="#FC0",
        LogoUrl=BRAND.logo,
        EmbedOrigins=",".join(BRAND.embed_origins),
    )
    stack.warm_up(clocks=1)
    plays.miss(bob)
    plays.miss(ada)
    assert stack.stored_room(in_last_reveal.code).phase == "reveal"
    aws("stepfunctions").start_execution(stateMachineArn=stack.id_of("Timer"), input=held_timer)
    after = observe(stack)
    return Upgrade(stack, account, before, after, (ada, bob), finished, in_last_reveal, party)


def has_last_release():
    """A shallow clone or an archive lacks it."""
    check = ["git", "cat-file", "-e", LAST_RELEASE]
    return subprocess.run(check, cwd=ROOT, capture_output=True).returncode == 0


def build_last_release(folder):
    if not has_last_release():
        return None
    archive = folder.with_suffix(".zip")
    run("git", "archive", f"--output={archive}", LAST_RELEASE, cwd=ROOT)
    shutil.unpack_archive(archive, folder)
    run(SAM, "build", cwd=folder)
    return folder


def finish_a_duel(stack):
    ada, _ = plays.resigned_duel(stack)
    plays.await_deadlines([ada], "finished")
    eventually(lambda: plays.listed(ada))
    match = f"/matches/{ada.room['match_id']}"
    paths = ["/players/me", "/players/me/matches", match, f"{match}/analysis"]
    return ada, {path: ada.call("GET", path) for path in paths}


def finish_a_party(stack):
    host, pupil = stack.guest("Host"), stack.guest("Pupil")
    invitation = host.call("POST", "/parties", {"words": ["crane", "slate"]})
    host.enter(invitation)
    pupil.enter(invitation)
    host.send("start")
    pupil.wait_for_phase("playing")
    pupil.guess("house")
    host.send("finish")
    return host, host.call("GET", f"/parties/{host.code}/results")


def hold_in_last_reveal(stack):
    """A deploy outlasts a reveal, so its timer is stopped, to be started again afterwards.
    So are the turns' stale timers, whose ticks would end the reveal just as well."""
    ada, _ = plays.resigned_duel(stack)
    executions, reveal_ends_ms = stack.executions(ada.code), ada.room["phase_ends_at"]
    for due_ms in sorted(due_ms for due_ms in executions if due_ms >= reveal_ends_ms):
        aws("stepfunctions").stop_execution(executionArn=executions[due_ms]["executionArn"])
    return ada, executions[reveal_ends_ms]["input"]


def copy_build(clone, name):
    folder = clone.with_name(name)
    shutil.copytree(clone / BUILD, folder / BUILD)
    return folder


def change_the_code_and_the_site(build):
    for function in GAME_FUNCTIONS:
        (build / function / "release.txt").write_text(NEW_LINE)
    script = min((build / "WebLayer").glob("python/wordduel_web/static/**/*.js"))
    script.write_bytes(script.read_bytes() + NEW_LINE.encode())


def stand_in_for_the_budget(build):
    """The emulator has no budgets, but can show that their stack is packaged and deployed."""
    path = build / "BudgetStack/template.yaml"
    nested = yaml.safe_load(path.read_text())
    assert nested["Resources"]["Budget"]["Type"] == "AWS::Budgets::Budget"
    nested["Resources"]["Budget"] = {"Type": "AWS::SNS::Topic"}
    path.write_text(yaml.safe_dump(nested))


def observe(stack):
    headers = {"authorization": f"Bearer {stack.guest('Cy').token}"}

    def post(path):
        url = f"{stack.url}/api/v1{path}"
        return httpx.post(url, json={}, headers=headers, timeout=60, trust_env=False).status_code

    describe = aws("lambda").get_function_configuration
    return Observed(
        version=call(stack.url, "GET", "/health")["version"],
        site_files=stack.site_files(),
        code_hashes={describe(FunctionName=stack.id_of(f))["CodeSha256"] for f in GAME_FUNCTIONS},
        quick_match=post("/quick-match"),
        new_rooms=[post("/rooms") for _ in range(3)],
    )
