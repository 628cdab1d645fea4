format: 2
title: '[export] `grad` raises RuntimeError "The differentiated Tensor at index 0 appears to not have been used in...", given a non-leaf input'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: The differentiated Tensor at index N appears to not have been used in the graph. Set allow_unused=True if this is the de'
  needs:
  - grad
  - input:computed
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.'
ladder:
  aot_eager: 'inconclusive: nothing was compiled'
  aot_eager, dynamic: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition: 'inconclusive: nothing was compiled'
  aot_eager_decomp_partition, dynamic: 'inconclusive: nothing was compiled'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/proxy_tensor.py", line 2209, in __torch_function__
    File "torch/autograd/__init__.py", line 587, in grad
    File "torch/overrides.py", line 1876, in handle_torch_function
    File "torch/_export/non_strict_utils.py", line 1419, in __torch_function__
    File "torch/autograd/__init__.py", line 645, in grad
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/autograd/graph.py
    function: _engine_run_backward
    line: 1113
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/autograd/__init__.py
    function: grad
    line: 645
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_export/db/logging.py
    function: get_class_if_classified_error
    line: 28
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/export/_trace.py
    function: _export_to_aten_ir_make_fx.<locals>._make_fx_helper.<locals>._maybe_restore_grad_state
    line: 2096
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_export/non_strict_utils.py
    function: _NonStrictTorchFunctionHandler.__torch_function__
    line: 1419
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  stage: the exported graph, or the module made of it
