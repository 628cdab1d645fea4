format: 2
title: '[dynamo] stale result (None instead of [0.5403023, 0.5403023]) for `Module` and `super` after the caller changes the `dict` and changes the `torch.OpOverload`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - caller:write
  - aten:add
  - py:Module.__setattr__
  - py:caller changes dict
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:type Module
status: duplicate
duplicate_of: dynamo-changes-dict-torch-relu-module-value
upstream: https://github.com/pytorch/pytorch/issues/197859
origin: fuzzer
statements: 1
where: out
eager: '[0.5403023, 0.5403023]'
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
  2.16.0: fixed
