format: 1
title: '[aot_eager] eager''s CheckpointError "torch.utils.checkpoint: A different number of tensors was saved..." is not raised for `checkpoint` and `detach` with an in-place write'
target: aot_eager
kind: missing_exception
severity: lost-error
signature:
  target: aot_eager
  symptom: 'missing_exception: CheckpointError: torch.utils.checkpoint: A different number of tensors was saved during the original forward and recomputation.'
  needs:
  - checkpoint
  - detach
  - with:write
status: duplicate
duplicate_of: aot_eager-detach-no-error
origin: fuzzer
statements: 2
where: the backward
eager: 'CheckpointError: torch.utils.checkpoint: A different number of tensors was saved during the original forward and recomputation.'
compiled: no error
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/autograd/__init__.py", line 406, in backward
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
    File "torch/utils/checkpoint.py", line 1389, in unpack_hook
    File "torch/utils/checkpoint.py", line 1054, in check_recomputed_tensors_match
  CheckpointError: torch.utils.checkpoint: A different number of tensors was saved during the original forward and recomputation.
