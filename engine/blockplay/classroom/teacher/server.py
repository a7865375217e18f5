"""The teacher's server."""

from tornado.web import Application

from blockplay.classroom.laptop import Laptop


def teachers_application(laptop: Laptop) -> Application:
    return Application([], laptop=laptop, log_function=lambda _: None)
