import pytest
from jupyter_client.manager import run_kernel


@pytest.mark.slow
def test_a_cell_that_is_run_again_gets_its_own_games_back():
    with run_kernel() as client:

        def run(cell, boards=1):
            """As JupyterLab does, which names the cell."""
            made = f"[__import__('mia_edu').Explorer()._session.twin for _ in range({boards})]"
            content = {"code": "", "silent": False, "user_expressions": {"twins": made}}
            request = client.session.msg("execute_request", content, metadata={"cellId": cell})
            client.shell_channel.send(request)
            while (reply := client.get_shell_msg(timeout=120))["msg_type"] != "execute_reply":
                pass  # a late answer to the question of whether the kernel is ready
            return reply["content"]["user_expressions"]["twins"]["data"]["text/plain"]

        assert [run("a"), run("b", 2), run("b", 2), run("a")] == ["[0]", "[1, 2]", "[1, 2]", "[0]"]
