format: 2
title: '[export] `custom_op` raises RuntimeError "case::update_both() Expected a value of type ''float'' for argument ''k''..."'
target: export
kind: exception
severity: error
signature:
  target: export
  symptom: 'exception: RuntimeError: case::update_both[..] Expected a value of type ''DTYPE'' for argument ''k'' but instead found type ''FakeTensor''. @ torch/_export/non_strict_utils.py:__torch_function__'
  needs:
  - custom_op
  - aten:local_scalar_dense
  - aten:update_both
status: open
origin: fuzzer
where: the call
eager: no error
compiled: 'RuntimeError: case::update_both() Expected a value of type ''float'' for argument ''k'' but instead found type ''FakeTensor''.'
ladder:
  aot_eager: 'raises otherwise: RuntimeError'
  aot_eager, dynamic: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition: 'raises otherwise: RuntimeError'
  aot_eager_decomp_partition, dynamic: 'raises otherwise: RuntimeError'
  export: differs
  export, dynamic: differs
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/_ops.py", line 999, in __call__
    File "torch/fx/experimental/proxy_tensor.py", line 2209, in __torch_function__
    File "torch/_ops.py", line 999, in __call__
    File "torch/_export/non_strict_utils.py", line 1419, in __torch_function__
    File "torch/_ops.py", line 999, in __call__
  RuntimeError: case::update_both() Expected a value of type 'float' for argument 'k' but instead found type 'FakeTensor'.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_export/non_strict_utils.py
    function: _NonStrictTorchFunctionHandler.__torch_function__
    line: 1419
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: PreDispatchTorchFunctionMode.__torch_function__
    line: 2209
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  - file: torch/utils/_python_dispatch.py
    function: _disable_current_modes
    line: 420
    evidence: Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: likely
  - file: torch/_library/custom_ops.py
    function: CustomOpDef.__call__
    line: 893
    evidence: A guess. Its rarest step here is taken by 1 of 26 passing neighbours.
    certainty: guess
  - file: torch/fx/experimental/proxy_tensor.py
    function: TorchFunctionMetadataMode.__torch_function__
    line: 2132
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 26 passing neighbours.
    certainty: shown
  stage: the exported graph, or the module made of it
