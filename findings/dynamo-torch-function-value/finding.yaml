format: 2
title: '[dynamo] wrong result ([-2, -2] instead of [4, 4]) for `*`, `__torch_function__` and `is`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Function
  - add
  - mul
  - random
  - aten:add
  - py:*
  - py:__torch_function__
  - py:defaults
  - py:is
  - py:random.random
  - py:torch.TorchFunctionMode
  - py:type float
  - py:type method_descriptor
  - py:type subclass of torch.TorchFunctionMode
  - py:type torch.TorchFunctionMode
  - py:with
status: duplicate
duplicate_of: dynamo-torch-function-value-2
upstream: https://github.com/pytorch/pytorch/pull/196056
origin: fuzzer
statements: 2
where: out
eager: '[4, 4]'
compiled: '[-2, -2]'
evidence: 'Distance from float64: eager 0, target 6.'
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
