format: 2
title: '[aot_eager] `backward` with `grad` and `retain_grad` raises TypeError "''NoneType'' object is not subscriptable"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: TypeError: ''NoneType'' object is not subscriptable'
  needs:
  - backward
  - getitem
  - grad
  - retain_grad
  - with:view
  - aten:new_empty_strided
  - aten:ones_like
status: open
origin: fuzzer
statements: 5
where: the call
eager: no error
compiled: 'TypeError: ''NoneType'' object is not subscriptable'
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
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1364, in compile_wrapper
  TypeError: 'NoneType' object is not subscriptable
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: coerce_to_expected_memory_format
    line: 2564
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1364
    evidence: Its rarest step here is taken by 0 of 14 passing neighbours.
    certainty: likely
  - file: torch/_dynamo/convert_frame.py
    function: has_tensor_in_frame.<locals>.has_tensor
    line: 479
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/convert_frame.py
    function: ConvertFrameAssert.__call__
    line: 701
    evidence: A guess. Its rarest step here is taken by 5 of 14 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_attr_retain_grad
    line: 854
    evidence: A guess. Its rarest step here is taken by 11 of 14 passing neighbours.
    certainty: guess
  workaround:
    description: Move `b = w + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(w):
          b = w + 1
          return b


      def program(w):
          b = uncompiled(w)
          c = b + 1
          b.retain_grad()
          loss = c.sum()
          loss.backward()
          t1 = b.grad
          t2 = t1[0]
          return t2


      def make_inputs():
          w = torch.tensor([1.0, 2.0], requires_grad=True)
          return (w,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu"):
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(primals_1, 1)
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(add, 1)
        return (add, add_1)
