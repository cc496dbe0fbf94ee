"""The sweets market, played live."""

from mia_edu.activities.market.presenter import Market

ACTIVITY = Market
