"""Playing the market in a browser as a child who cannot read would: by following the hand."""

from tests.browser.screens import Screen, settle

POINTED_AT = ", ".join(
    (
        "button:has(> .mia-market-pointer)",
        ":is(.mia-market-held, .mia-market-deal):has(> .mia-market-pointer) > button",
        ".mia-market-curtain",
        ".mia-market-next",
    )
)


class MarketScreen(Screen):
    """The market on a fake clock, in Python and in the browser."""

    def __init__(self, page, **arguments):
        self.now = 1000.0
        page.clock.install()
        super().__init__(page, "market", clock=lambda: self.now, **arguments)

    @property
    def view(self):
        return self.reply["view"]

    def wait(self, seconds):
        self.now += seconds
        self.page.clock.fast_forward(round(seconds * 1000))
        settle(self.page)

    def follow_the_hand(self, use=lambda control: control.click()):
        """Tap where the hand points, or wait for it to appear."""
        control = self.page.locator(POINTED_AT)
        if control.count():
            use(control)
            settle(self.page)
        else:
            self.wait(6)
