from playwright.sync_api import expect

from mia_edu.teaching.course import LESSONS
from tests.activities.stepper.stepping import step
from tests.browser.servers import Server
from tests.hosting.environments import Environment, run


def check_the_app(environment, folder, page):
    command = [environment.bin / "mia-edu", "serve", "--no-browser", "--port", "0"]
    with Server(command, folder, environment.variables) as server:
        page.goto(server.printed_url)
        expect(page.locator(".mia-term a")).to_have_count(len(LESSONS))
        page.locator("[data-tile=stepper]").click()
        step(page, to=1)
        page.goto(f"{server.url}3-making-ten#present/2")
        expect(page.locator(".is-now .mia-stage")).to_be_visible(timeout=120_000)


def test_the_wheel_and_a_git_url_run_the_app_elsewhere(repository, tmp_path, new_page):
    environment = Environment(tmp_path / "environment")
    pip = (environment.python, "-m", "pip")
    run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path / "dist", repository)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    check_the_app(environment.install(wheel), tmp_path / "from-wheel", new_page(locale="es-ES"))
    assert (environment.folder / "share/jupyter/voila/templates/mia/conf.json").is_file()

    run(*pip, "uninstall", "--yes", "mia-edu")
    environment.install(f"git+{repository.as_uri()}")
    check_the_app(environment, tmp_path / "from-git", new_page())
