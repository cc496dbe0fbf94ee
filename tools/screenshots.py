"""Take the pictures that the README and the guides show: `python -m tools.screenshots`."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from mia_edu.locale import LANGUAGES, Words
from tests.browser.chromium import launch
from tests.browser.screens import settle
from tests.browser.servers import serve

IMAGES = Path(__file__).parent.parent / "docs" / "images"
CLASS = ("Aisha", "Ana", "Hugo", "Inés", "Leo", "Mei", "Noa", "Omar", "Pilar", "Sam", "Teo", "Zoe")


class Camera:
    def __init__(self, browser, lang):
        self.browser, self.lang, self.words = browser, lang, Words(lang)
        self.page = self.new_page()

    def new_page(self):
        size = {"width": 1200, "height": 720}
        return self.browser.new_page(viewport=size, locale=self.lang, reduced_motion="reduce")

    def open(self, url, *keys):
        self.page.goto(url)
        settle(self.page)
        self.keys(*keys)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            settle(self.page)

    def press(self, label, page=None):
        page = page or self.page
        page.get_by_role("button", name=label, exact=True).last.click()
        settle(page)

    def take(self, name):
        self.page.mouse.move(0, 0)
        self.page.screenshot(path=IMAGES / f"{name}-{self.lang}.jpg", quality=82)


def app(camera, url):
    camera.page.goto(url)
    camera.take("home")
    camera.open(f"{url}stepper", "PageDown", "a")
    camera.take("stepper")
    camera.open(f"{url}3-making-ten#present/4", "PageDown")
    camera.take("lesson")
    camera.open(f"{url}solitaire?size=4")
    camera.take("solitaire")


def classroom(camera, link):
    words, page = camera.words, camera.page
    camera.open(link)
    page.get_by_label(words("teacher.labels.class_name")).fill("2B")
    page.locator("textarea").fill("\n".join(CLASS))
    page.locator("form button[type=submit]").click()
    page.get_by_role("button", name=words("teacher.labels.save_list")).click()
    settle(page)
    page.get_by_role("button", name=words("teacher.labels.code")).click()
    class_link = page.get_by_role("textbox").input_value()
    camera.keys("Escape")
    for name in CLASS[:8]:
        tablet = camera.new_page()
        tablet.goto(class_link)
        camera.press(name, tablet)
        for place in range(3):
            tablet.locator(".mia-door-pictures button").nth(place).click()
        camera.press(words("classroom.labels.enter"), tablet)
    camera.take("teacher")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        for lang in LANGUAGES:
            with TemporaryDirectory() as folder, launch(playwright) as browser:
                with serve(Path(folder) / "app") as server:
                    app(Camera(browser, lang), server.url)
                with serve(Path(folder) / "class", "--classroom") as server:
                    classroom(Camera(browser, lang), server.printed_url)
