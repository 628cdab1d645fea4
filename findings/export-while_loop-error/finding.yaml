format: 2
title: '[export] `run_decompositions` raises "Attempting to use FunctionalTensor on its own" for a nested `while_loop` whose counter starts as `torch.tensor(0)`'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: Attempting to use FunctionalTensor on its own. Instead, please use it with a corresponding FunctionalTensorMode[..]'
  needs:
  - add
  - getitem
  - lt
  - mul
  - set:export.functional
  - while_loop
  - with:view
status: open
origin: fuzzer
statements: 7
where: the call
eager: no error
compiled: 'RuntimeError: Attempting to use FunctionalTensor on its own. Instead, please use it with a corresponding FunctionalTensorMode()'
ladder:
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.6.0: changed
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/_ops.py", line 999, in __call__
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/_ops.py", line 999, in __call__
    File "torch/_subclasses/functional_tensor.py", line 294, in __torch_dispatch__
  RuntimeError: Attempting to use FunctionalTensor on its own. Instead, please use it with a corresponding FunctionalTensorMode()
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensor.__torch_dispatch__
    line: 294
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: shown
  - file: torch/_higher_order_ops/while_loop.py
    function: while_loop
    line: 235
    evidence: A guess. Its rarest step here is taken by 1 of 1 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/while_loop.py
    function: while_loop.<locals>._validate_input
    line: 238
    evidence: A guess. Its rarest step here is taken by 1 of 1 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/while_loop.py
    function: while_loop.<locals>._while_loop_op_wrapper
    line: 256
    evidence: A guess. Its rarest step here is taken by 1 of 1 passing neighbours.
    certainty: guess
  - file: torch/_higher_order_ops/while_loop.py
    function: WhileLoopOp.gen_schema
    line: 88
    evidence: A guess. Its rarest step here is taken by 0 of 1 passing neighbours.
    certainty: guess
  workaround:
    description: Export without `run_decompositions({})`.
    settings:
      export.functional: false
  stage: the exported graph, or the module made of it
