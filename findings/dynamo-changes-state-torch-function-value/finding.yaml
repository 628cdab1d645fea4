format: 2
title: '[dynamo] wrong result ([1, 1] instead of [2, 2]) for `*`, `__torch_function__` and `torch.TorchFunctionMode` after the caller changes the `state`'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - Function
  - add
  - caller:Swap
  - mul
  - py:*
  - py:__torch_function__
  - py:caller changes state
  - py:defaults
  - py:torch.TorchFunctionMode
  - py:type method_descriptor
aliases:
- target: dynamo
  symptom: value
  needs:
  - Function
  - add
  - caller:Swap
  - mul
  - set:dynamic
  - py:*
  - py:__torch_function__
  - py:caller changes state
  - py:defaults
  - py:torch.TorchFunctionMode
  - py:type method_descriptor
status: duplicate
duplicate_of: dynamo-changes-method-descriptor-tensor-sub-value
origin: fuzzer
statements: 2
where: out[0]
eager: '[2, 2]'
compiled: '[1, 1]'
evidence: 'Distance from float64: eager 0, target 1.'
ladder:
  dynamo: differs
  dynamo, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
