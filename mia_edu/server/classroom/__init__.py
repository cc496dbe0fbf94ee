"""A class on one server: joining, the teacher's page, the projector and shared tables.

A `School` holds a `Lesson` for each class. Each websocket has a `Device` (a `Tablet`, the teacher's
`Desk` or the `Projector`), which takes its messages and works out its screen from the lesson.
"""

from mia_edu.server.classroom.room import Room, mount

__all__ = ["Room", "mount"]
