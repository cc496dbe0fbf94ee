"""What one device remembers with no account: its children, their games and their answers."""

from mia_edu.activities.device.keeper import DeviceKeeper

__all__ = ["DeviceKeeper"]
