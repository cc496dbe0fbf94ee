"""The stepper: any recorded game, turn by turn."""
