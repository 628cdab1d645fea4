format: 2
title: '[export] `native_group_norm` raises RuntimeError "The size of tensor a (0) must match the size of tensor b (2) at...", given `dynamic` set'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: The size of tensor a [..] must match the size of tensor b [..] at non-singleton dimension N @ torch/_subclasses/fake_impls.py:infer_size'
  needs:
  - native_group_norm
  - set:dynamic
  - aten:native_group_norm
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: The size of tensor a (0) must match the size of tensor b (2) at non-singleton dimension 1'
ladder:
  aot_eager: 'raises otherwise: RuntimeError'
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition, dynamic: differs
  export: 'raises otherwise: RuntimeError'
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3942, in _dispatch_impl_after_validation
    File "torch/_subclasses/fake_impls.py", line 2562, in fast_binary_impl
    File "torch/_subclasses/fake_impls.py", line 2513, in infer_size
    File "torch/__init__.py", line 2219, in _check
    File "torch/__init__.py", line 2197, in _check_with
  RuntimeError: The size of tensor a (0) must match the size of tensor b (2) at non-singleton dimension 1
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_subclasses/fake_impls.py
    function: infer_size
    line: 2513
    evidence: The error comes through this line. It is cured if `dimB >= 0` (line 2500) is taken as False. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: native_group_norm
    line: 3437
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: var
    line: 2646
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: _reshape_view_helper_core_alg
    line: 4158
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: var_mean
    line: 2773
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
