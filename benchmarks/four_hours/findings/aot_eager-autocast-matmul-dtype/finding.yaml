format: 2
title: '[aot_eager] `autocast` with `matmul` gives the result dtype float16 instead of bfloat16, given `autocast` around the call and half tensors'
target: aot_eager
kind: dtype
severity: wrong-result
signature:
  target: aot_eager
  symptom: dtype
  needs:
  - autocast
  - caller:autocast
  - dtype:half
  - matmul
  - aten:dot
status: open
origin: fuzzer
statements: 3
where: out
eager: torch.bfloat16
compiled: torch.float16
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_dynamo/variables/torch.py
    function: TorchCtxManagerClassVariable.call_function
    line: 796
    evidence: It is cured if `self.value is torch.enable_grad` (line 796) is taken as True. Its rarest step here is taken by 26 of 33 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _codegen_compiled_forward
    line: 3290
    evidence: A guess. Its rarest step here is taken by 18 of 33 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.tp_getattro_impl
    line: 992
    evidence: A guess. Its rarest step here is taken by 26 of 33 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _codegen_compiled_fn_invocation
    line: 898
    evidence: A guess. Its rarest step here is taken by 18 of 33 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/ctx_manager.py
    function: AutocastModeVariable.create
    line: 1164
    evidence: A guess. Its rarest step here is taken by 26 of 33 passing neighbours.
    certainty: guess
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", primals_2: "f32[2][1]cpu"):
        _to_copy_2: "f16[2][1]cpu" = torch.ops.aten._to_copy.default(primals_2, dtype = torch.float16)
        _to_copy_3: "f16[2][1]cpu" = torch.ops.aten._to_copy.default(primals_1, dtype = torch.float16)
        dot_1: "f16[][]cpu" = torch.ops.aten.dot.default(_to_copy_3, _to_copy_2)
        return (dot_1, _to_copy_2, _to_copy_3)
