import os

import pytest
from hypothesis import settings

# Set before anything imports boto3, so that no test can find a real account.
os.environ.update(
    AWS_ACCESS_KEY_ID="testing",
    AWS_SECRET_ACCESS_KEY="testing",
    AWS_DEFAULT_REGION="us-east-1",
    AWS_EC2_METADATA_DISABLED="true",
    SAM_CLI_TELEMETRY="0",
    POWERTOOLS_SERVICE_NAME="wordduel-test",
)
for name in ("AWS_PROFILE", "AWS_SESSION_TOKEN"):
    os.environ.pop(name, None)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def world():
    from tests.support.world import World

    return World()


@pytest.fixture(autouse=True)
def fresh_telemetry():
    from wordduel_functions import telemetry

    telemetry.logger()  # before capsys, whose stream it would keep after that is closed
    telemetry._meetings.cache_clear()
