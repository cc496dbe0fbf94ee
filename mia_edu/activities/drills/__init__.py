"""Short rounds of questions that follow what a child knows."""

from mia_edu.activities.drills.presenter import Drills

ACTIVITY = Drills
