"""The whole-class round: one card on the projector, a hand on every tablet, and every answer."""

from mia_edu.activities.round.presenter import Round

ACTIVITY = Round
