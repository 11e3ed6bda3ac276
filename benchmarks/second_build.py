"""Builds the 27-card deck twice, and prints the second build's seconds and CPU seconds."""

import time

import playaids

for seed in ("1386", "1387"):
    clock, cpu = time.perf_counter(), time.process_time()
    playaids.load(seed=seed, paper="letter", count=27).build("peasants-deck").save(".")
print(time.perf_counter() - clock, time.process_time() - cpu)
