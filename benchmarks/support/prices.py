"""AWS's published prices for us-east-1 in dollars, before any free tier or volume discount."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import yaml

Usage = Mapping[str, float]

MATCH_FUNCTIONS = ("rest", "socket", "clock", "analysis", "consumers")
FUNCTIONS = (*MATCH_FUNCTIONS, "jobs", "deliveries")
MILLION = 1e6
GB = 2**30

LAMBDA_MILLION = 0.20  # calls
LAMBDA_GB_SECOND = 0.0000133334  # arm64
EXPRESS_GB_SECOND = 0.00001667
EXPRESS_GB = 64 / 1024  # its smallest step
TRANSITIONS_MILLION = 25.00  # of a Standard execution
TRANSITIONS_OF_A_JOB = 4  # its two states, its start and its end
ALARM_MONTH = 0.10
DASHBOARD_MONTH = 3.00
METRIC_MONTH = 0.30


def bill(usage: Usage, memory_mb: Mapping[str, int]) -> dict[str, float]:
    calls = sum(usage[f"{name} calls"] for name in FUNCTIONS)
    gb_seconds = sum(usage[f"{name} ms"] / 1000 * memory_mb[name] / 1024 for name in FUNCTIONS)
    messages = usage["messages in"] + usage["messages out"]
    transitions = TRANSITIONS_OF_A_JOB * usage["jobs"]
    return {
        "WebSocket API": (1.00 * messages + 0.25 * usage["connection minutes"]) / MILLION,
        "HTTP API": 1.00 * usage["HTTP requests"] / MILLION,
        "Lambda": LAMBDA_MILLION * calls / MILLION + LAMBDA_GB_SECOND * gb_seconds,
        "DynamoDB": (0.625 * usage["write units"] + 0.125 * usage["read units"]) / MILLION,
        "Step Functions": 1.00 * (usage["timers"] + usage["couriers"]) / MILLION
        + TRANSITIONS_MILLION * transitions / MILLION
        + EXPRESS_GB_SECOND * EXPRESS_GB * usage["execution ms"] / 1000,
        "CloudWatch Logs": 0.50 * usage["log bytes"] / GB,
    }


def delivery(usage: Usage) -> dict[str, float]:
    """Getting the bytes to the players."""
    requests = usage["files fetched"] + usage["HTTP requests"]
    return {
        "Data out": 0.09 * usage["bytes sent"] / GB,
        "CloudFront": 1.00 * requests / MILLION + 0.085 * usage["file bytes"] / GB,
    }


def deployed_memory_mb() -> dict[str, int]:
    default = template()["Globals"]["Function"]["MemorySize"]
    functions = {name: template()["Resources"][f"{name.title()}Function"] for name in FUNCTIONS}
    return {name: int(f["Properties"].get("MemorySize", default)) for name, f in functions.items()}


def default(parameter: str) -> int:
    return int(template()["Parameters"][parameter]["Default"])


def scaled(name: str) -> int:
    """At the default `SiteScale`."""
    return int(template()["Mappings"]["Scales"][str(default("SiteScale"))][name])


@cache
def template() -> Any:
    """With every value as text, and CloudFormation's tags ignored."""
    text = (Path(__file__).parents[2] / "template.yaml").read_text(encoding="utf-8")
    return yaml.load(text, yaml.BaseLoader)
