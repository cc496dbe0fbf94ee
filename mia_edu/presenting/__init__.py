"""What every activity is built on: its `Spec`, its session, its keepers and shared views."""
