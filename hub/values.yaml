# For the Zero to JupyterHub Helm chart. NOT RUN: no cluster was at hand.
# It gives each teacher the same server as jupyterhub_config.py. Sizes are in docs/hosting.md.
hub:
  config:
    # Add the school's own sign-in here. The chart's default checks no password.
    Authenticator:
      allow_all: false
      allowed_users: []

singleuser:
  # Build it with `repo2docker --no-run --image-name NAME:TAG .`, and push it to your registry.
  image:
    name: REPLACE-WITH-YOUR-IMAGE
    tag: REPLACE-WITH-ITS-TAG
  cmd: jupyterhub-singleuser
  defaultUrl: /mia/
  extraFiles:
    mia-edu:
      mountPath: /srv/conda/envs/notebook/etc/jupyter/jupyter_server_config.json
      data:
        ServerApp:
          jpserver_extensions:
            mia_edu.server: true
        MiaEdu:
          classroom: true
          lessons: lessons
        KernelLimits:
          warm: 1
          most: 4
  # The class is an SQLite file in the teacher's home, so use block storage and not NFS.
  storage:
    capacity: 1Gi
  memory:
    guarantee: 448M
    limit: 1G
  cpu:
    guarantee: 0.1
    limit: 1

cull:
  enabled: true
  timeout: 3600
  every: 300
