"""A class on one server, on loopback: `python -m benchmarks.classroom`. All pupils are simulated.

Joining: one real Chromium visits each server with an empty cache, through a relay that counts
bytes. Then 30 scripts at once fetch the same files and make the same exchanges, up to the first
view of a 5x5 solitaire. Scripts stand in for tablets, which bring their own processors.

Load: 300 scripts each act every two seconds while the teacher's page is open. Then the server is
killed, and the database is compared with what the pupils saw accepted.

Chores: one script answers a drill every 60 ms while the teacher imports, reports, deletes, backs up
and restores.
"""
