"""A copy of the package with Catalan dropped in, as a teacher's colleague would."""

from tests.package_copy import PackageCopy

HEAD = 'name = "Català"\nfallback = "es"\n'
TEN_ENTRIES = """
stepper.labels.open = "Obre l'arxiu"
stepper.labels.save = "Desa <b>ara</b>"
stepper.labels.new = "Partida nova"
stepper.labels.timeline = "Línia de temps"
stepper.labels.autoplay = "Avança sola"
stepper.labels.keys = "Tecles"
common.card.back = "Carta \\"de cap per avall\\""
common.points = ["{n} punt", "{n} punts"]
server.home = "Torna a l'inici"
teacher.labels.lessons = "Lliçons"
"""


def with_catalan(folder, entries=TEN_ENTRIES):
    copy = PackageCopy(folder)
    (copy.package / "locale/languages/ca.toml").write_bytes((HEAD + entries).encode("cp1252"))
    return copy
