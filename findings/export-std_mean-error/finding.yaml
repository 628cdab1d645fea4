format: 2
title: '[export] with dynamic shapes, `run_decompositions` raises TypeError for `std_mean(x, dim, keepdim=True)`'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: TypeError: std_mean[..] takes from N to N positional arguments but N were given @ torch/_prims_common/wrappers.py:_fn'
  needs:
  - set:dynamic
  - set:export.functional
  - std_mean
  - aten:std_mean
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'TypeError: std_mean() takes from 1 to 2 positional arguments but 4 were given'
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
    File "torch/_decomp/__init__.py", line 145, in _fn
    File "torch/_prims_common/wrappers.py", line 313, in _fn
  TypeError: std_mean() takes from 1 to 2 positional arguments but 4 were given
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_prims_common/wrappers.py
    function: out_wrapper.<locals>._out_wrapper.<locals>._fn
    line: 313
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode.dispatch
    line: 3687
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: std_mean
    line: 2746
    evidence: A guess. Its rarest step here is taken by 8 of 13 passing neighbours.
    certainty: guess
  - file: torch/_functorch/aot_autograd.py
    function: aot_export_joint_with_descriptors
    line: 1405
    evidence: A guess. Its rarest step here is taken by 11 of 13 passing neighbours.
    certainty: guess
  - file: torch/export/_trace.py
    function: _export_to_aten_ir
    line: 1196
    evidence: A guess. Its rarest step here is taken by 11 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Export without dynamic dimensions.
    settings:
      dynamic: false
  stage: the exported graph, or the module made of it
