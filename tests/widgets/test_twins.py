from types import SimpleNamespace

from mia_edu.widgets.twins import twin_number


def test_a_cell_that_is_run_again_gets_its_own_games_back():
    def run(cell, request, boards=1):
        parent = {"metadata": {"cellId": cell}, "header": {"msg_id": request}}
        comm = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: parent))
        return [twin_number("twins", {}, comm) for _ in range(boards)]

    assert [run("a", 1), run("b", 2, 2), run("b", 3, 2), run("a", 4)] == [[0], [1, 2], [1, 2], [0]]
