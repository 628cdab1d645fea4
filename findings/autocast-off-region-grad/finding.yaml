format: 2
title: '[aot_eager] the backward of a region that switches autocast off runs under the autocast of the caller'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: 'grad: the backward runs under the forward''s autocast'
  needs:
  - autocast
  - caller:autocast
  - dtype:half
  - matmul
  - aten:mm
status: wontfix
upstream: https://github.com/pytorch/pytorch/issues/179804
note: 'Intended: the default `backward_pass_autocast="same_as_forward"` is documented to run the whole backward under the call''s autocast, and `"off"` matches eager. A request to change that is open.'
origin: report
statements: 1
where: inputs[0].grad
eager: '[1.808, -0.496]'
compiled: '[1.8125, -0.4921875]'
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
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: create_joint.<locals>.inner_fn
    line: 421
    evidence: With the default `backward_pass_autocast` of `same_as_forward`, the whole backward is traced under the caller's autocast, including that of operators which ran with autocast off. This is a documented assumption, and it fails when `backward()` is called outside autocast; the value `off` matches eager there.
    certainty: read
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 554
    evidence: A guess. Its rarest step here is taken by 9 of 24 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/__init__.py
    function: K.__lt__
    line: 404
    evidence: A guess. Its rarest step here is taken by 5 of 24 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: coerce_to_expected_memory_format
    line: 2564
    evidence: A guess. Its rarest step here is taken by 8 of 24 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build
    line: 3548
    evidence: A guess. Its rarest step here is taken by 9 of 24 passing neighbours.
    certainty: guess
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, _to_copy: "bf16[2, 2][1, 2]cpu", tangents_1: "f32[2][1]cpu"):
        unsqueeze_1: "f32[1, 2][2, 1]cpu" = torch.ops.aten.unsqueeze.default(tangents_1, 0)
        _to_copy_1: "bf16[1, 2][2, 1]cpu" = torch.ops.aten._to_copy.default(unsqueeze_1, dtype = torch.bfloat16)
        mm_1: "bf16[1, 2][2, 1]cpu" = torch.ops.aten.mm.default(_to_copy_1, _to_copy)
        _to_copy_2: "f32[1, 2][2, 1]cpu" = torch.ops.aten._to_copy.default(mm_1, dtype = torch.float32)
        squeeze_1: "f32[2][1]cpu" = torch.ops.aten.squeeze.dim(_to_copy_2, 0)
        return (squeeze_1, None)
