"""A race in WebKit and in Firefox, through Selenium: Playwright drives only its own builds."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.arena import open_arena
from tests.support.tools import program


@contextmanager
def firefox(_monkeypatch):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    options.set_preference("intl.accept_languages", "en")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit(monkeypatch):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with unseen_display() as display:
        monkeypatch.setenv("DISPLAY", display)
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def unseen_display():
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            yield f":{xvfb.stdout.readline().strip()}"
        finally:
            xvfb.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param(monkeypatch) as driver:
        yield driver


def find(driver, selector, text=""):
    def shown(_):
        elements = driver.find_elements(By.CSS_SELECTOR, selector)
        return next((one for one in elements if one.is_displayed() and text in one.text), None)

    waiting = WebDriverWait(driver, 30, 0.05, [StaleElementReferenceException])
    return waiting.until(shown, f"no {selector} with {text!r}")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # in Selenium's WebKitGTK class
def test_a_race_is_played_through_a_reload_and_a_cut_and_then_reviewed(driver, tmp_path):
    with open_arena(None, tmp_path) as arena:
        host = arena.rival("Rita")
        invitation = host.call("POST", "/rooms", {"rounds": 1})
        host.enter(invitation)
        driver.get(invitation["join_url"])
        find(driver, "h1", "Lobby")
        host.send("start")
        arena.run_out(host.code)
        find(driver, "[data-phase=playing]")

        (wrong,) = arena.wrong_words(host.code, 1)
        for letter in wrong.upper():
            find(driver, ".key", letter).click()
        find(driver, ".key.enter").click()
        find(driver, ".board .marked")
        driver.refresh()
        assert "".join(find(driver, ".board .marked .row").text.split()) == wrong.upper()

        arena.server.drop_sockets()
        hidden = arena.server.hidden_word(host.code)
        webdriver.ActionChains(driver).send_keys(hidden, Keys.ENTER).perform()
        find(driver, "[data-phase=closing]")
        arena.finish(host.code)
        find(driver, "h1", "You win!")
        find(driver, ".verdict", "Checked")
        find(driver, "a.button", "Review").click()
        find(driver, "a.onward").click()
        find(driver, ".remarks", f"You found {hidden.upper()}")
