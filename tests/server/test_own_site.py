"""`wordduel serve` with an operator's own brand."""

import httpx
import pytest

from tests.faults.servers import ServeProcess
from tests.web import logos
from wordduel_local.cli.main import main


def test_the_flags_reach_the_page_its_headers_and_the_config(tmp_path):
    (tmp_path / "logo.svg").write_bytes(logos.SVG)
    server = ServeProcess(tmp_path / "data")
    server.command += ["--site-name", "Lexi & Co", "--logo", tmp_path / "logo.svg"]
    server.command += ["--accent", "0b6e99", "--embed-origins", "https://a.example"]
    server.start()
    try:
        page, config = httpx.get(server.url), httpx.get(f"{server.url}/api/v1/config")
    finally:
        server.kill()
    assert "<title>Lexi &amp; Co</title>" in page.text
    assert "frame-ancestors https://a.example;" in page.headers["content-security-policy"]
    assert config.json()["site_name"] == "Lexi & Co"


def test_a_bad_value_stops_it_before_it_touches_the_data(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--port", "0", "--data", str(tmp_path / "data"), "--accent", "teal"])
    assert "--accent: 'teal' is not a colour" in capsys.readouterr().err
    assert not (tmp_path / "data").exists()
