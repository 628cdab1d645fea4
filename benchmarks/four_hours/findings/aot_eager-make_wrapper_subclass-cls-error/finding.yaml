format: 2
title: '[aot_eager] `_make_wrapper_subclass` with `cls`, `func` and `getattr` raises AssertionError "Expected return value from <class...", given a second call, an input that is a view and an in-place write'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AssertionError: Expected return value from <class ''NAME.Scaled''>__tensor_unflatten__[..] to have stride equal to [..], but got: [..] @ torch/_functorch/_aot_autograd/functional_utils.py:from_fun'
  needs:
  - _make_wrapper_subclass
  - caller:calls-again
  - cls
  - func
  - getattr
  - getitem
  - input:view
  - stride
  - tree_map_only
  - with:view
  - with:write
status: open
origin: fuzzer
statements: 1
where: the call
eager: no error
compiled: 'AssertionError: Expected return value from <class ''eagerdiff_case_799.Scaled''>__tensor_unflatten__() to have stride equal to (2, 1), but got: (1, 1)'
ladder:
  dynamo: 'raises otherwise: InternalTorchDynamoError'
  dynamo, dynamic: 'raises otherwise: InternalTorchDynamoError'
  aot_eager: differs
  aot_eager, dynamic: differs
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: differs
  inductor, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1400, in fw_fn
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1351, in inner_fn
    File "torch/_functorch/_aot_autograd/utils.py", line 870, in call_and_expect_output_descs
    File "torch/_functorch/_aot_autograd/graph_capture_wrappers.py", line 1116, in _functionalized_f_helper
    File "torch/_functorch/_aot_autograd/functional_utils.py", line 74, in from_fun
    File "torch/utils/_python_dispatch.py", line 633, in transform_subclass
  AssertionError: Expected return value from <class 'eagerdiff_case_799.Scaled'>__tensor_unflatten__() to have stride equal to (2, 1), but got: (1, 1)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/functional_utils.py
    function: from_fun
    line: 74
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: aot_dispatch_subclass.<locals>.inner_fn
    line: 1351
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/schemas.py
    function: SubclassCreationMeta.creation_fn
    line: 339
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: aot_dispatch_subclass.<locals>.fw_fn
    line: 1400
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 507
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  stage: AOTAutograd's forward graph, or the wrapper that calls it
