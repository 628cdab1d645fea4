format: 2
title: '[dynamo] stale result (None instead of 5) for `Module` and `super` after the caller uses `__code__`'
target: dynamo
kind: structure
severity: wrong-result
signature:
  target: dynamo
  symptom: structure
  needs:
  - a7
  - add
  - caller:calls-again
  - aten:add
  - py:caller __code__
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
aliases:
- target: dynamo
  symptom: structure
  needs:
  - add
  - caller:calls-again
  - step
  - aten:add
  - py:caller __code__
status: duplicate
duplicate_of: dynamo-inner-class-structure
upstream: https://github.com/pytorch/pytorch/issues/197860
origin: fuzzer
statements: 1
where: out
eager: '5'
compiled: None
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
