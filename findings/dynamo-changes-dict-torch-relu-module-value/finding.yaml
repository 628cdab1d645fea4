format: 2
title: '[dynamo] an entry of a module''s `__dict__` that shadows a submodule goes unnoticed'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - ReLU
  - add
  - caller:calls-again
  - caller:write
  - aten:add
  - py:Module.__setattr__
  - py:caller changes dict
  - py:super
  - py:super.__init__
  - py:torch.Module
  - py:torch.ReLU
  - py:type Module
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197859
origin: fuzzer
statements: 1
where: out
eager: '[5, 5]'
compiled: '[1, 1]'
evidence: 'Distance from float64: eager 0, target 4.'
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
