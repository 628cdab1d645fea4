format: 2
title: '[dynamo] `Random.shuffle` with `random.Random` gives a wrong result (4 instead of 1)'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Random
  - add
  - shuffle
  - aten:add
  - py:Random.shuffle
  - py:random.Random
  - py:type Random
status: open
origin: fuzzer
statements: 6
where: out[1][0]
eager: '1'
compiled: '4'
ladder:
  dynamo: 'inconclusive: eager disagrees with itself'
  dynamo, dynamic: agrees
reliability: flaky
rate: 1/5
device: cpu
results:
  2.16.0: flaky
