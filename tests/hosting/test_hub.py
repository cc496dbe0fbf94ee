"""The shipped configuration under a real hub, with two teachers and a pupil."""

import re
import shutil

from playwright.sync_api import expect

from mia_edu.class_data.store import Store
from tests.activities.stepper.stepping import step
from tests.browser.servers import Server, free_port, wait_until
from tests.hosting.environments import Environment, run

# A test may not create accounts of the system, so both the sign-in and the spawner stand in.
CONFIG = """
exec(open({shipped!r}, encoding="utf-8").read())
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.args.append("--allow-root")
c.Spawner.http_timeout = c.Spawner.start_timeout = 180

# The culler waits for the test's word, and then has no patience.
culler = c.JupyterHub.services[0]
wait = 'until [ -e "$0" ]; do sleep 0.2; done; exec "$@" --timeout=1 --cull-every=1'
*command, timeout = culler["command"]
assert timeout == "--timeout=3600"
culler["command"] = ["sh", "-c", wait, {signal!r}, *command]
"""
TEACHERS_SERVER = "jupyterhub-singleuser"
OPENS = """url => new Promise((resolve) => {
  const socket = new WebSocket(url.replace("http", "ws"));
  socket.onmessage = () => resolve(true);
  socket.onopen = () => socket.send('{"type": "ping"}');
  socket.onclose = () => resolve(false);
})"""


def data_folder(homes, teacher):
    return homes / teacher / ".local" / "share" / "mia-edu"


def give_class(homes, teacher, pupil):
    """Returns the class's code."""
    with Store(data_folder(homes, teacher)) as store:
        group = store.classes.ensure(f"Class of {teacher}")
        store.pupils.add(group.id, pupil)
        return group.code


def install_proxy(environment):
    """JupyterHub's own proxy, or its port to Python on a machine without Node."""
    if shutil.which("npm"):
        run("npm", "install", "-g", "--prefix", environment.folder, "configurable-http-proxy@5")
    else:
        environment.install("configurable-http-proxy")


def sign_in(page, hub, teacher):
    page.goto(hub.url)
    page.locator("[name=username]").fill(teacher)
    page.locator("[name=password]").fill("any")
    page.locator("#login_submit").click()
    wait_until(lambda: f"Server {teacher} is ready" in hub.output, "the teacher's server")
    page.goto(hub.url)
    expect(page).to_have_url(re.compile(f"/user/{teacher}/mia/"))
    return page


def test_each_teachers_server_carries_their_own_class(repository, tmp_path, new_page):
    environment = Environment(tmp_path / "environment")
    environment.install(repository, "-r", repository / "hub" / "requirements.txt")
    install_proxy(environment)
    homes, cull_now, ports = tmp_path / "homes", tmp_path / "cull", [free_port() for _ in range(3)]
    config = tmp_path / "config.py"
    text = CONFIG.format(
        shipped=str(repository / "hub" / "jupyterhub_config.py"),
        ports=ports,
        homes=str(homes / "{username}"),
        signal=str(cull_now),
    )
    config.write_text(text, encoding="utf-8")
    code = give_class(homes, "ana", "Lucía")
    give_class(homes, "ben", "Oliver")

    command = [environment.bin / "jupyterhub", "-f", config]
    with Server(command, tmp_path / "hub", environment.variables, port=ports[0]) as hub:
        wait_until(lambda: "JupyterHub is now running" in hub.output)
        anas = f"{hub.url}user/ana/mia/"
        ana, ben = sign_in(new_page(), hub, "ana"), sign_in(new_page(), hub, "ben")

        ana.locator("[data-tile=stepper]").click()
        step(ana, to=1)
        ana.goto(anas)
        for page, mine, other in ((ana, "Lucía", "Oliver"), (ben, "Oliver", "Lucía")):
            page.locator("[data-tile=teacher]").click()
            expect(page.locator(".mia")).to_contain_text(mine)
            assert other not in page.content()
        assert data_folder(homes, "ana").stat().st_mode & 0o077 == 0
        assert (homes / "ana" / "lessons" / "es" / "stepper.ipynb").exists()

        for path in (f"{anas}teacher", f"{anas}stepper", f"{hub.url}user/ana/api/contents"):
            assert ben.goto(path).status in (403, 404)
            assert "Lucía" not in ben.content()

        pupil = new_page()
        pupil.goto(f"{anas}class/{code}")
        expect(pupil.get_by_role("button", name="Lucía")).to_be_visible()
        assert not pupil.evaluate(OPENS, f"{anas}teacher/socket")
        assert not pupil.evaluate(OPENS, f"{anas}kernel/en/stepper")
        assert pupil.evaluate(OPENS, f"{anas}class/socket")
        pupil.goto(f"{anas}teacher")
        expect(pupil).to_have_url(re.compile("/hub/login"))

        assert len(hub.running(TEACHERS_SERVER)) == 2
        for page in (ana, ben, pupil):
            page.close()
        cull_now.touch()
        wait_until(
            lambda: not hub.running(TEACHERS_SERVER) and not hub.kernels(), "idle servers to stop"
        )
