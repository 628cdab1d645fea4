format: 2
title: '[inductor] `div` with `matmul`, `permute` and `softmax` raises IndexError "Dimension specified as -2 but tensor has no dimensions", given bool tensors'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: IndexError: Dimension specified as N but tensor has no dimensions @ torch/fx/experimental/proxy_tensor.py:__torch_function__'
  needs:
  - div
  - dtype:bool
  - full
  - matmul
  - permute
  - softmax
  - where
  - with:view
  - aten:bmm
  - aten:div
  - aten:full
  - aten:softmax
  - aten:where
status: open
origin: fuzzer
statements: 5
where: the call
eager: no error
compiled: 'IndexError: Dimension specified as -2 but tensor has no dimensions'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
  inductor: differs
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
    File "torch/fx/experimental/proxy_tensor.py", line 2070, in wrapped
    File "torch/_inductor/fx_passes/fuse_attention.py", line 1106, in wrapper
    File "torch/_inductor/fx_passes/fuse_attention.py", line 548, in _sfdp_replacement_18
    File "torch/_ops.py", line 1496, in __call__
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/_ops.py", line 1496, in __call__
  IndexError: Dimension specified as -2 but tensor has no dimensions
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_params_check
    line: 1026
    evidence: It is cured if `not iface.is_fp32_attention_fusion_safe(query.dtype)` (line 1026) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_replacement_18
    line: 548
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: TorchFunctionMetadataMode.__torch_function__
    line: 2132
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_extra_check.<locals>.fn
    line: 1074
    evidence: Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: partialize_and_update_signature.<locals>.wrapper
    line: 1106
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 7 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/fuse_attention.py:_sfdp_params_check: True for not iface.is_fp32_attention_fusion_safe(query.dtype)'
    spares:
    - torch/_inductor/pattern_matcher.py:filter_nodes
  stage: the forward graph after Inductor's passes
