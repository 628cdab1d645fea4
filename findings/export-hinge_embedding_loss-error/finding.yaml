format: 2
title: '[export] with dynamic sizes, `run_decompositions({})` of `hinge_embedding_loss(reduction="sum")` raises "2 is not a valid value for reduction"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: ValueError: N is not a valid value for reduction @ torch/_refs/nn/functional/__init__.py:_check_reduction_value'
  needs:
  - hinge_embedding_loss
  - set:dynamic
  - set:export.functional
  - aten:add
  - aten:clamp_min
  - aten:empty_like
  - aten:fill
  - aten:ne
  - aten:new_zeros
  - aten:sub
  - aten:sum
  - aten:where
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'ValueError: 2 is not a valid value for reduction'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: agrees
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 3687, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3994, in _dispatch_impl_after_validation
    File "torch/_refs/nn/functional/__init__.py", line 738, in hinge_embedding_loss
    File "torch/_refs/nn/functional/__init__.py", line 596, in _check_reduction_value
  ValueError: 2 is not a valid value for reduction
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/nn/functional/__init__.py
    function: _check_reduction_value
    line: 596
    evidence: The error comes through this line. It is cured if `reduction not in ('mean', 'sum', 'none')` (line 595) is taken as False. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/_refs/nn/functional/__init__.py
    function: hinge_embedding_loss
    line: 738
    evidence: The error comes through this line. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: shown
  - file: torch/export/_unlift.py
    function: _force_gm_signature_match
    line: 137
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode.dispatch
    line: 3687
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 10 passing neighbours.
    certainty: shown
  - file: torch/utils/_sympy/solve.py
    function: _try_isolate_lhs
    line: 106
    evidence: A guess. Its rarest step here is taken by 1 of 10 passing neighbours.
    certainty: guess
  workaround:
    description: Export without dynamic dimensions.
    settings:
      dynamic: false
  cure:
    knock_out: 'branch: torch/_refs/nn/functional/__init__.py:_check_reduction_value: False for reduction not in (''mean'', ''sum'', ''none'')'
  stage: the exported graph, or the module made of it
