"""The real server in Firefox 91 and WebKit: a short game on each page, and joining a class."""

from pathlib import Path
from random import Random

import pytest
from selenium.webdriver.common.keys import Keys

from mia_edu.cli import main
from mia_edu.presenting.spec import specs
from tests.activities.tapping import TAPS
from tests.browser.servers import serve, wait_until
from tests.server.live_class.class_pages import ROSTER

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.json"
TURNS, TURNS_A_CLICK = 12, 3
# The recordings' player knows actions, not buttons, so it speaks through the page's own socket.
LISTEN = """const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  const sent = JSON.parse(text);
  if (sent.message) window.act = (message) => send.call(this, JSON.stringify({ ...sent, message }));
  this.addEventListener("message", hear);
  send.call(this, text);
};
function hear({ data }) {
  const { message } = JSON.parse(data);
  if (message?.view) window.reply = message;
  if (message?.ack) window.answered?.(message.ack);
}"""
ACT = """const [action, done] = arguments, id = String(Math.random());
window.answered = (ack) => ack === id && done();
act({ ...action, id, moment: reply.moment });"""
IN_REACH = """const all = [...document.querySelectorAll(".mia-stage button:enabled")];
return all.filter((button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  const onTop = button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  const leading = ".mia-card, .mia-sign, .mia-number-key, .is-gold, .is-green, [class*='-kind']";
  return onTop && button.matches(leading);
})"""


@pytest.fixture(scope="module")
def server(engine, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("app"), "--classroom") as server:
        engine.open(server.printed_url)  # which signs the teacher in
        yield server
        assert "Traceback" not in server.output


def click_something(engine, rng):
    engine.settle(for_a_tap=True)
    if buttons := engine.run(IN_REACH):
        x, y, width, height = map(rng.choice(buttons).rect.get, ("x", "y", "width", "height"))
        engine.click_at(x + width / 2, y + height / 2)


@pytest.mark.parametrize("name", [spec.name for spec in specs("app")])
def test_a_short_game(engine, server, name):
    engine.open(f"{server.url}{name}?lang=es")
    assert engine.faults(f"{name}-opened") == []
    engine.run(LISTEN)
    rng, views = Random(name), []

    def is_answered():
        click_something(engine, rng)
        return engine.run("return window.reply")

    wait_until(is_answered, "a click to reach Python", 60)
    for turn in range(1, TURNS + 1):
        reply = engine.run("return reply")
        views += [reply["view"]] * (reply["view"] not in views)
        for action in TAPS[reply["board"]](reply["view"], rng):
            engine.driver.execute_async_script(ACT, action)
        if turn % TURNS_A_CLICK == 0:
            click_something(engine, rng)
    assert len(views) > 3
    assert engine.faults(f"{name}-played") == []


def test_a_pupil_joins_a_class_and_is_sent_a_game(engine, server, tmp_path, monkeypatch):
    monkeypatch.setenv("MIA_EDU_DATA_DIR", str(server.folder / "data"))
    (tmp_path / "lista.csv").write_bytes(ROSTER)
    assert main(["class", "import", str(tmp_path / "lista.csv"), "--name", "2B"]) == 0
    driver, teacher = engine.driver, engine.driver.current_window_handle
    engine.open(f"{server.url}teacher?lang=en")
    engine.press("Class code")
    link = engine.find("[role=dialog] input[readonly]")[0].get_property("value")
    assert engine.faults("class-code", scrolls=True) == []
    engine.press("Close")

    driver.switch_to.new_window("window")
    pupil = driver.current_window_handle
    engine.resize()
    engine.open(link)
    assert engine.faults("class-names") == []
    engine.press("Ana")
    for place in (0, 4, 2):
        engine.tap(engine.find(".mia-door-pictures button")[place])
    assert engine.faults("class-pictures") == []
    engine.press("Go in")
    assert engine.faults("class-joined") == []

    driver.switch_to.window(teacher)
    engine.press("Solitaire")
    assert engine.faults("class-sending", scrolls=True) == []
    engine.press("Send everyone")
    assert engine.faults("class-teacher", scrolls=True) == []
    driver.switch_to.window(pupil)
    engine.find(".mia[data-board=solitaire] .mia-card")
    assert engine.faults("class-sent") == []
    driver.close()
    driver.switch_to.window(teacher)


def test_a_progress_file_is_chosen_and_loaded(engine, server):
    engine.open(f"{server.url}drills?lang=en")
    engine.run("HTMLInputElement.prototype.click = () => {}")  # no driver can close its dialog
    engine.press(": my progress")
    engine.press("Load progress")
    engine.find("input[type=file]")[0].send_keys(str(SAMPLE))
    assert "Inés" in engine.find(".mia-file")[0].text
    assert engine.faults("progress") == []


def test_a_lesson_is_presented_by_clicker_with_a_pen(engine, server):
    engine.open(f"{server.url}3-making-ten?lang=es#present/2")
    engine.find("[data-do=pen]")[0].click()
    engine.click_at(300, 300)
    assert engine.find(".mia-glass path")[0].get_dom_attribute("d").startswith("M")
    while not engine.run("return document.querySelector('.is-end.is-now')"):
        engine.find("body")[0].send_keys(Keys.PAGE_DOWN)
        engine.settle()
        if engine.run("return document.querySelector('.is-now [data-board=check]')"):
            assert engine.faults("presented") == []
            return
    pytest.fail("the clicker passed no quick check")
