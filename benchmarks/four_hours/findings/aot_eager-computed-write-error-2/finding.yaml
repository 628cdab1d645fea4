format: 2
title: '[aot_eager] a program with a non-leaf input and an in-place write raises RuntimeError "The differentiated Tensor at index 0 appears to not have been used in..."'
target: aot_eager
kind: exception
severity: error
signature:
  target: aot_eager
  symptom: 'exception: RuntimeError: The differentiated Tensor at index N appears to not have been used in the graph. Set allow_unused=True if this is the de'
  needs:
  - input:computed
  - with:write
status: open
origin: fuzzer
statements: 1
where: the caller
eager: no error
compiled: 'RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.'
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
    File "torch/autograd/__init__.py", line 645, in grad
    File "torch/autograd/graph.py", line 1113, in _engine_run_backward
  RuntimeError: The differentiated Tensor at index 0 appears to not have been used in the graph. Set allow_unused=True if this is the desired behavior.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/autograd/graph.py
    function: _engine_run_backward
    line: 1113
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/autograd/__init__.py
    function: grad
    line: 645
    evidence: The error comes through this line. Its rarest step here is taken by 0 of 11 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 802
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: _create_runtime_wrapper
    line: 1140
    evidence: It is cured if `meta.is_leaf` (line 1140) is taken as True. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/graph_capture_wrappers.py
    function: fn_prepped_for_autograd.<locals>.inner_fn
    line: 196
    evidence: A guess. Its rarest step here is taken by 5 of 11 passing neighbours.
    certainty: guess
  workaround:
    description: Move `x.add_(1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          x.add_(1)


      def program(x):
          uncompiled(x)
          t1 = x + 1
          return t1


      def make_inputs():
          a = torch.tensor([1.0, 2.0], requires_grad=True)
          x = a + 1
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          (a,) = torch.autograd.grad(out.sum(), x)
          return a
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu"):
        clone: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_1)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(clone, 1)
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(add, 1)
        return (add, add_1)
