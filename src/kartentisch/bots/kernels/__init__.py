"""The hot loops of `master`, on bit masks: the only Numba code. Nothing imports them until `master` needs them.

Numba's disk cache watches only a kernel's own file. So the rules' tables are arguments, never imported constants,
and whoever edits a kernel that another file calls deletes this folder's `__pycache__`.
"""
