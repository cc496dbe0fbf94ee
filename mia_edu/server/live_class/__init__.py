"""A class on one server: joining, the teacher's page, the projector and shared tables.

A `School` holds a `LiveClass` for each class. Each websocket has a `Device` (a `Tablet`, the
`TeacherPage` or the `Projector`), which takes its messages and works out its screen from the class.
What outlasts a lesson is in `mia_edu.class_data`.
"""
