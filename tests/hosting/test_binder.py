"""Binder, as near as can be without Docker."""

import os
import re
import sys
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.activities.drills.drilling import button, solve_by_touch, tap
from tests.activities.stepper.stepping import expect_move, run_all_in_lab, step
from tests.browser.screens import settle
from tests.browser.servers import Server, free_port
from tests.hosting.environments import Environment, run

PREFIX, TOKEN = "/user/x/", "a-token-from-binder"


def build(repository, tmp_path):
    """Have repo2docker write its build file, and run that file's steps that are ours."""
    tools = Environment(tmp_path / "tools", sys.executable).install("jupyter-repo2docker==2026.4.0")
    user = ("--user-name", "jovyan", "--user-id", "1000")
    build_file = run(tools.bin / "repo2docker", "--no-build", *user, repository)
    assert re.search(r"COPY .*py-2d3-2e11.*lock", build_file)
    steps = re.findall(r"^RUN (.*binder/.*)$", build_file, re.MULTILINE)
    assert len(steps) == 3

    image = Environment(tmp_path / "image")
    prefixes = dict.fromkeys(("KERNEL_PYTHON_PREFIX", "NB_PYTHON_PREFIX"), str(image.folder))
    for command in steps:
        run("bash", "-c", command, cwd=repository, env=os.environ | image.variables | prefixes)
    return image


def carry_progress(today, tomorrow):
    """Each launch is a new browser to the child's progress, which goes between them as a file."""
    today.goto(f"{today.url}?kind=result&level=all")
    settle(today)
    solve_by_touch(today)
    for page in (today, tomorrow):
        tap(button(page, "Fox: my progress"))
    with today.expect_download() as saving:
        button(today, "Download progress").tap()
    with tomorrow.expect_file_chooser() as chooser:
        button(tomorrow, "Load progress").tap()
    chooser.value.set_files(saving.value.path())
    expect(tomorrow.get_by_text("Loaded 1 new answer")).to_be_visible()


def test_a_launch_link_plays(repository, tmp_path, new_page):
    image = build(repository, tmp_path)
    run(image.python, "-m", "pip", "check")
    installed = run(image.python, "-m", "pip", "freeze", "--exclude", "mia-edu").split()
    pinned = (repository / "binder" / "requirements.txt").read_text(encoding="utf-8").split()
    assert {re.sub("[_.](?=.*==)", "-", line.lower()) for line in installed} <= set(pinned)

    port = free_port()
    base = f"http://127.0.0.1:{port}{PREFIX}"
    command = [
        *(image.bin / "jupyter-lab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *(f"--port={port}", f"--ServerApp.base_url={PREFIX}", f"--IdentityProvider.token={TOKEN}"),
    ]

    def launch(*arguments):
        repo = ("--repo", "https://github.com/OWNER/REPO")
        link = run(image.bin / "mia-edu", "link", *repo, *arguments).strip()
        (path,) = parse_qs(urlsplit(link).query)["urlpath"]
        page = new_page("projector", has_touch=True)
        page.goto(f"{base}{path}{'&' if '?' in path else '?'}token={TOKEN}")
        return page

    with Server(command, tmp_path / "user", image.variables, cwd=repository, port=port):
        stranger = new_page()
        stranger.goto(f"{base}mia/stepper")
        assert "/login" in stranger.url
        stranger.goto(f"{base}?token={TOKEN}")
        expect(stranger.locator("[data-tile=lab]")).to_be_visible()

        page = launch("--lang", "es")
        assert page.url == f"{base}mia/?lang=es"
        page.locator("[data-tile=stepper]").click()
        step(page, to=1)
        page.reload()
        expect_move(page, 1)
        page.get_by_role("button", name="Inicio").click()
        page.locator("[data-tile=lab]").click()
        expect(page.locator(".jp-BreadCrumbs")).to_contain_text("notebooks", timeout=120_000)
        page.close()

        page = launch("--lesson", "3-making-ten", "--lang", "es")
        page.get_by_role("link", name="Proyectar").click()
        page.get_by_role("button", name="Empezar").click()
        expect(page.locator(".is-now .mia")).to_have_attribute("lang", "es", timeout=120_000)

        carry_progress(launch("--lesson", "drills"), launch("--lesson", "drills"))

        page = launch("--lab", "--lesson", "stepper")
        run_all_in_lab(page)
        step(page, to=1)
        expect(page.get_by_text("Jupyter news")).to_have_count(0)
    assert not list((tmp_path / "user").glob("data/*")), "progress belongs in the browser here"
