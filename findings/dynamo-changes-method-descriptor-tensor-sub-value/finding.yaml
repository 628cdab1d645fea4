format: 2
title: '[dynamo] rebinding a global from `Tensor.add` to `Tensor.__sub__` goes unnoticed'
target: dynamo
kind: value
severity: wrong-result
signature:
  target: dynamo
  symptom: value
  needs:
  - add
  - caller:calls-again
  - aten:add
  - aten:sub
  - py:Tensor.__sub__
  - py:Tensor.add
  - py:caller changes method_descriptor
  - py:torch.Tensor
  - py:type method_descriptor
status: reported
upstream: https://github.com/pytorch/pytorch/issues/197811
origin: fuzzer
where: out
eager: '[-1, -1]'
compiled: '[3, 3]'
evidence: 'Distance from float64: eager 0, target 4.'
ladder:
  dynamo: differs
  dynamo, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
