"""How kernels are compiled and cached. The kernels themselves are in each family's `master/kernels/`.

The cache is keyed by `caching.SOURCES`, and by nothing else. So kernels import no other part of Kartentisch, and get
the rules' tables as arguments.
"""
