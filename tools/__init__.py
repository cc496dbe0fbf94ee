"""Scripts for those who work on mia-edu."""
