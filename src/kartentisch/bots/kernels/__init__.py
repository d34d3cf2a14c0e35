"""The hot loops of `master`, on bit masks: the only Numba code. Nothing imports them until `master` needs them.

Their cache watches this folder alone. So they import nothing else of Kartentisch, and the rules' tables are arguments.
"""
