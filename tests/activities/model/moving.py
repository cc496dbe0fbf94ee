"""A hand on a model in a real browser."""

from tests.browser.screens import settle


def middle(page, piece):
    box = page.locator(f'[data-piece="{piece}"]').last.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def spot(page, view, place):
    """Where a place of a `WorkbenchView` is on the screen."""
    table = page.locator(".mia-scene-table").last
    box, width = table.bounding_box(), table.evaluate("(table) => table.offsetWidth")
    scene = next(each for each in view["scenes"] if each["width"] == width)
    x, y, *_ = next(each["box"] for each in scene["places"] if each["id"] == place)
    return box["x"] + x * box["width"] / width, box["y"] + y * box["width"] / width


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=3)
    page.mouse.up()


def swipe(page, start, end):
    """With a finger, as the browser gets it from the glass."""
    glass = page.context.new_cdp_session(page)
    for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
        touches = [{"x": x, "y": y} for x, y in points]
        glass.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    settle(page)


def equation(page):
    return " ".join(page.locator(".mia-bench-equation").text_content().split())
