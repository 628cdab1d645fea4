format: 1
title: '[dynamo] wrong shape for `Module` and `super` after the caller changes the `class` and replaces the `function` by another type'
target: dynamo
kind: shape
severity: wrong-result
signature:
  target: dynamo
  symptom: shape
  needs:
  - add
  - caller:calls-again
  - d7
  - ones
  - aten:add
  - aten:gt
  - aten:local_scalar_dense
  - aten:unbind
  - py:caller changes class
  - py:caller retypes function
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197860
origin: fuzzer
statements: 1
where: out
eager: ()
compiled: (2,)
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.13.0: reproduces
  2.16.0: reproduces
