"""The solitaire, for a child who plays alone."""

from mia_edu.activities.solitaire.presenter import Solitaire

ACTIVITY = Solitaire
