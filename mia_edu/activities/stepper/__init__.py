"""The stepper: any recorded game, turn by turn."""

from mia_edu.activities.stepper.presenter import Stepper as ACTIVITY

__all__ = ["ACTIVITY"]
