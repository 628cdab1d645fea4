format: 2
title: '[export] a program raises IndexError "tuple index out of range"'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: IndexError: tuple index out of range @ torch/_export/non_strict_utils.py:_override'
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'IndexError: tuple index out of range'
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
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/nn/modules/module.py", line 1788, in _wrapped_call_impl
    File "torch/nn/modules/module.py", line 1799, in _call_impl
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/fx/experimental/proxy_tensor.py", line 2209, in __torch_function__
    File "torch/_export/non_strict_utils.py", line 1417, in __torch_function__
    File "torch/_export/non_strict_utils.py", line 1268, in _override
  IndexError: tuple index out of range
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/non_strict_utils.py
    function: _NonStrictTorchFunctionHandler._override
    line: 1268
    evidence: The error comes through this line. It is cured if `func is torch.tensor` (line 1261) is taken as False. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  - file: torch/_export/non_strict_utils.py
    function: _NonStrictTorchFunctionHandler.__torch_function__
    line: 1417
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: PreDispatchTorchFunctionMode.__torch_function__
    line: 2209
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: TorchFunctionMetadataMode.__torch_function__
    line: 2132
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 3 passing neighbours.
    certainty: shown
  workaround:
    description: Export with `strict=True`.
    settings:
      export.strict: true
  cure:
    knock_out: 'branch: torch/_export/non_strict_utils.py:_NonStrictTorchFunctionHandler._override: False for func is torch.tensor'
    spares:
    - torch/_export/db/logging.py:get_class_if_classified_error
  stage: the exported graph, or the module made of it
