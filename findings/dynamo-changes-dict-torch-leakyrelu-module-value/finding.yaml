format: 2
title: '[dynamo] stale result ([1, 1] instead of [13, 13]) for `torch.LeakyReLU`, `Module` and `super` after the caller changes the `dict`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - LeakyReLU
  - a15
  - add
  - caller:calls-again
  - caller:write
  - aten:add
  - py:Module.__setattr__
  - py:caller changes dict
  - py:super
  - py:super.__init__
  - py:torch.LeakyReLU
  - py:torch.Module
  - py:type Module
status: duplicate
duplicate_of: dynamo-changes-dict-torch-relu-module-value
upstream: https://github.com/pytorch/pytorch/issues/197859
origin: fuzzer
statements: 1
where: out
eager: '[13, 13]'
compiled: '[1, 1]'
evidence: 'Distance from float64: eager 0, target 12.'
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
