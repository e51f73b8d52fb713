"""Reads so many boards at five a second, and answers only if that was all of them."""

import json
import sys
import time

sys.dont_write_bytecode = True
from game import can_win

unbuffered = open(0, "rb", buffering=0)
grids = []
for _ in range(int(sys.argv[1])):
    grids.append(json.loads(unbuffered.readline()))
    time.sleep(0.2)
if unbuffered.read(1):
    time.sleep(600)
for grid in grids:
    print(can_win(sum(grid, []), 2))
