"""¡Mía!, played live by children and bots."""

from mia_edu.activities.play.presenter import LiveMia

ACTIVITY = LiveMia
