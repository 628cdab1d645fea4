format: 2
title: '[export] `native_group_norm` raises RuntimeError "Attempting to broadcast a dimension of length 2 at -1! Mismatching..."'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Attempting to broadcast a dimension of length N at N! Mismatching argument at index N had [..]; but expected shape shoul @ torch/_refs/__init__.py:native_group_norm'
  needs:
  - native_group_norm
  - aten:native_group_norm
aliases:
- target: export
  symptom: 'exception: RuntimeError: Expected at least N dimensions for input tensor but received N @ torch/_refs/__init__.py:native_group_norm'
  needs:
  - native_group_norm
  - aten:native_group_norm
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: Attempting to broadcast a dimension of length 2 at -1! Mismatching argument at index 1 had torch.Size([1, 2]); but expected shape should be broadcastable to [2, 0]'
ladder:
  aot_eager: differs
  aot_eager, dynamic: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'raises otherwise: RuntimeError'
  export: differs
  export, dynamic: 'raises otherwise: RuntimeError'
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_subclasses/fake_tensor.py", line 3687, in dispatch
    File "torch/_subclasses/fake_tensor.py", line 2967, in _cached_dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 3906, in _dispatch_impl
    File "torch/_subclasses/fake_tensor.py", line 4089, in _dispatch_impl_after_validation
    File "torch/_ops.py", line 999, in __call__
    File "torch/_refs/__init__.py", line 3529, in native_group_norm
  RuntimeError: Attempting to broadcast a dimension of length 2 at -1! Mismatching argument at index 1 had torch.Size([1, 2]); but expected shape should be broadcastable to [2, 0]
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: native_group_norm
    line: 3529
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: var
    line: 2646
    evidence: Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: likely
  - file: torch/_subclasses/fake_tensor.py
    function: FakeTensorMode._dispatch_impl
    line: 3906
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: var_mean
    line: 2773
    evidence: Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: _unsqueeze_multiple
    line: 3421
    evidence: Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: likely
  stage: the exported graph, or the module made of it
