"""A hub on one Linux machine: `jupyterhub -f hub/jupyterhub_config.py`, run as root.

Each teacher signs in with an account of that machine, and gets a server that runs as that account
and carries their class. Pupils need no account. See docs/hosting.md.
"""

import sys
from pathlib import Path

from mia_edu.server import LAB_CONFIG

c = get_config()  # noqa: F821

IDLE_SECONDS = 3600

# Who may sign in: the members of this group of the system.
c.PAMAuthenticator.allowed_groups = {"teachers"}

# Put the school's HTTPS proxy in front of this, or set ssl_cert and ssl_key and listen on :443.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

c.Spawner.cmd = [str(Path(sys.executable).with_name("jupyterhub-singleuser"))]
c.Spawner.default_url = "/mia/"
c.Spawner.args = [
    "--ServerApp.jpserver_extensions=mia_edu.server=True",
    "--MiaEdu.classroom=True",
    "--MiaEdu.lessons=lessons",
    "--KernelLimits.warm=1",
    "--KernelLimits.most=4",
]
c.Spawner.environment = {"JUPYTER_CONFIG_PATH": str(LAB_CONFIG)}

# A teacher's server that neither the teacher nor a pupil has used for a while is stopped.
c.JupyterHub.services = [
    {
        "name": "idle-culler",
        "command": [sys.executable, "-m", "jupyterhub_idle_culler", f"--timeout={IDLE_SECONDS}"],
    }
]
c.JupyterHub.load_roles = [
    {
        "name": "idle-culler",
        "services": ["idle-culler"],
        "scopes": ["list:users", "read:users:activity", "read:servers", "delete:servers"],
    }
]
