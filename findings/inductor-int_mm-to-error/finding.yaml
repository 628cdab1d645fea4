format: 2
title: '[inductor] with `freezing`, `_int_mm` scaled by a Python number raises AttributeError'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: AttributeError: ''int'' object has no attribute ''meta'' @ torch/_inductor/fx_passes/quantization.py:_int_mm_weight_prepack'
  needs:
  - _int_mm
  - caller:no_grad
  - dtype:integer
  - mul
  - set:inductor.freezing
  - to
  - with:no-op
  - aten:int_mm
  - aten:mul
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AttributeError: ''int'' object has no attribute ''meta'''
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
reliability: always
device: cpu
results:
  2.6.0: fixed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: fixed
log: |-
  Traceback (innermost frames):
    File "torch/_inductor/freezing.py", line 95, in freeze
    File "torch/_inductor/freezing.py", line 127, in _freeze
    File "torch/_inductor/fx_passes/freezing_patterns.py", line 73, in freezing_passes
    File "torch/_inductor/pattern_matcher.py", line 2431, in apply
    File "torch/_inductor/pattern_matcher.py", line 1176, in apply
    File "torch/_inductor/fx_passes/quantization.py", line 2789, in _int_mm_weight_prepack
  AttributeError: 'int' object has no attribute 'meta'
