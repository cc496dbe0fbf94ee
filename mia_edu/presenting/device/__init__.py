"""What one device remembers with no account: its children, their games and their answers."""

from mia_edu.presenting.device.keeper import DeviceKeeper

__all__ = ["DeviceKeeper"]
