format: 2
title: '[aot_eager] `Linear` with `backward`, `clone` and `grad` raises AttributeError "''NoneType'' object has no attribute ''clone''"'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: AttributeError: ''NoneType'' object has no attribute ''clone'''
  needs:
  - Linear
  - backward
  - clone
  - grad
  - retain_grad
  - aten:addmm
  - aten:mm
  - aten:ones_like
  - aten:sum
status: duplicate
duplicate_of: aot_eager-backward-retain_grad-grad
origin: fuzzer
statements: 4
where: the call
eager: no error
compiled: 'AttributeError: ''NoneType'' object has no attribute ''clone'''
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
log: |-
  Traceback (innermost frames):
    File "torch/_dynamo/eval_frame.py", line 1166, in compile_wrapper
  AttributeError: 'NoneType' object has no attribute 'clone'
cause:
  torch: 2.13.0
  suspects:
  - file: torch/_dynamo/eval_frame.py
    function: _TorchDynamoContext.__call__.<locals>.compile_wrapper
    line: 1166
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 553
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  - file: torch/_dynamo/variables/tensor.py
    function: TensorVariable.method_attr_retain_grad
    line: 569
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _AOTDispatchAutogradFunctionFactory.build
    line: 3361
    evidence: A guess. Its rarest step here is taken by 9 of 13 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: sum
    line: 2450
    evidence: A guess. Its rarest step here is taken by 10 of 13 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = layer1(x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch

      layer1 = torch.nn.Linear(3, 3)


      @torch.compiler.disable
      def uncompiled(x):
          a = layer1(x)
          return a


      def program(x):
          a = uncompiled(x)
          b = a.sum()
          a.retain_grad()
          b.backward()
          t1 = a.grad
          t2 = t1.clone()
          return t2


      def make_inputs():
          x = torch.tensor([1.0, 2.0, 3.0])
          return (x,)
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[3, 3][3, 1]cpu", primals_2: "f32[3][1]cpu", primals_3: "f32[3][1]cpu"):
        view: "f32[1, 3][3, 1]cpu" = torch.ops.aten.view.default(primals_3, [1, 3])
        t: "f32[3, 3][1, 3]cpu" = torch.ops.aten.t.default(primals_1)
        addmm: "f32[1, 3][3, 1]cpu" = torch.ops.aten.addmm.default(primals_2, view, t)
        view_1: "f32[3][1]cpu" = torch.ops.aten.view.default(addmm, [3])
        sum_1: "f32[][]cpu" = torch.ops.aten.sum.default(view_1)
        return (view_1, sum_1, view)
