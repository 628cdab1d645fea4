format: 2
title: '[inductor] `div` with `matmul`, `softmax` and `transpose` raises IndexError "Dimension out of range (expected to be in range of [-1, 0], but got..."'
target: inductor
kind: exception
severity: error
signature:
  target: inductor
  symptom: 'exception: IndexError: Dimension out of range (expected to be in range of [..], but got N) @ torch/fx/experimental/proxy_tensor.py:__torch_function__'
  needs:
  - add
  - div
  - matmul
  - softmax
  - transpose
  - with:view
  - aten:add
  - aten:bmm
  - aten:div
  - aten:softmax
status: open
origin: fuzzer
statements: 2
where: the call
eager: no error
compiled: 'IndexError: Dimension out of range (expected to be in range of [-1, 0], but got -2)'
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
    File "torch/fx/_symbolic_trace.py", line 976, in trace
    File "torch/fx/experimental/proxy_tensor.py", line 2070, in wrapped
    File "torch/_inductor/fx_passes/fuse_attention.py", line 150, in _sfdp_replacement_5
    File "torch/_ops.py", line 1496, in __call__
    File "torch/fx/experimental/proxy_tensor.py", line 2132, in __torch_function__
    File "torch/_ops.py", line 1496, in __call__
  IndexError: Dimension out of range (expected to be in range of [-1, 0], but got -2)
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_params_check
    line: 1041
    evidence: It is cured if `not isinstance(attn_mask, torch.Tensor) or not (attn_mask.dtype == query.dtype or attn_mask.dtype ==` (line 1041) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_replacement_5
    line: 150
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/fx/experimental/proxy_tensor.py
    function: TorchFunctionMetadataMode.__torch_function__
    line: 2132
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_inductor/fx_passes/fuse_attention.py
    function: _sfdp_extra_check.<locals>.fn
    line: 1074
    evidence: Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: likely
  - file: torch/_inductor/pattern_matcher.py
    function: CanonicalDims._match
    line: 625
    evidence: It is cured if `tuple((canonicalize_dim(self.rank, d) for d in node)) == self.dims` (line 625) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.use_joint_graph_passes = False`.
    settings:
      inductor.use_joint_graph_passes: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/fuse_attention.py:_sfdp_params_check: True for not isinstance(attn_mask, torch.Tensor) or not (attn_mask.dtype == query.dtype or attn_mask.dtype == torch.bool or attn_mask.dtype == torch.float) or query.device != attn_mask.device or (attn_mask.dim() == 0)'
    spares:
    - torch/_inductor/fx_passes/fuse_attention.py:_sfdp_replacement_5
  stage: the forward graph after Inductor's passes
