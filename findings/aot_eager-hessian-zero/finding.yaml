format: 2
title: '[aot_eager] `torch.autograd.functional.hessian` of a compiled function is silently all zeros'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - caller:hessian
  - norm
  - aten:linalg_vector_norm
  - culprit:double backward (not refused)
status: open
origin: fuzzer
where: out
eager: '[[-0.2709939, 0.2638073], [0.2638073, 0.7290633]]'
compiled: '[[0, 0], [0, 0]]'
evidence: 'Distance from float64: eager 2.72e-08, target 0.729.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: differs
  aot_eager, dynamic: 'refuses: donated-buffers'
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: 'refuses: donated-buffers'
  inductor: differs
  inductor, dynamic: 'refuses: donated-buffers'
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
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build.<locals>.CompiledFunction._double_backward
    line: 3698
    evidence: When no saved tensor requires grad, the node that raises the double-backward error is tied to a fresh dummy leaf, so differentiating with respect to the real inputs never reaches it and `hessian` takes them as unused. It should be tied to the forward's inputs, so that the error is raised.
    certainty: read
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AutogradBackwardCompiler._prepare_lazy_backward_context
    line: 3009
    evidence: It is cured if `not saved_tensors_use_once` (line 3009) is taken as False. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: shown
  - file: torch/_subclasses/functional_tensor.py
    function: FunctionalTensorMode.__torch_dispatch__
    line: 671
    evidence: A guess. Its rarest step here is taken by 7 of 18 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: tanh_backward
    line: 130
    evidence: A guess. Its rarest step here is taken by 5 of 18 passing neighbours.
    certainty: guess
  - file: torch/_prims/__init__.py
    function: _broadcast_in_dim_meta
    line: 1359
    evidence: A guess. Its rarest step here is taken by 10 of 18 passing neighbours.
    certainty: guess
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, detach_1: "f32[2][1]cpu", t: "f32[2, 2][1, 2]cpu", tangents_1: "f32[][]cpu"):
        expand: "f32[2][0]cpu" = torch.ops.aten.expand.default(tangents_1, [2])
        tanh_backward: "f32[2][1]cpu" = torch.ops.aten.tanh_backward.default(expand, detach_1)
        unsqueeze_1: "f32[1, 2][2, 1]cpu" = torch.ops.aten.unsqueeze.default(tanh_backward, 0)
        mm_1: "f32[1, 2][2, 1]cpu" = torch.ops.aten.mm.default(unsqueeze_1, t)
        squeeze_1: "f32[2][1]cpu" = torch.ops.aten.squeeze.dim(mm_1, 0)
        return (squeeze_1, None)
