format: 1
title: '[dynamo] wrong result ([7, 7] instead of 6) for `int.__iadd__`, `nonlocal` and `torch.Size.__getitem__` with `dynamic` set'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - add
  - f47
  - ones
  - set:dynamic
  - with:write
  - aten:add
  - aten:ones
  - py:int.__iadd__
  - py:nonlocal
  - py:torch.Size.__getitem__
status: open
origin: fuzzer
statements: 5
where: out[0]
eager: '6'
compiled: '[7, 7]'
ladder:
  dynamo: agrees
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
