format: 2
title: '[aot_eager_decomp_partition] `stack` raises RuntimeError "Output 0 of CompiledFunction is a view and is being modified inplace", given a write by the caller'
target: aot_eager_decomp_partition
kind: exception
severity: error
signature:
  target: aot_eager_decomp_partition
  symptom: 'exception: RuntimeError: Output NODE is a view and is being modified inplace. This view was created inside a custom Function (or because an input'
  needs:
  - caller:write
  - stack
  - aten:stack
status: open
origin: fuzzer
where: the caller
eager: no error
compiled: 'RuntimeError: Output 0 of CompiledFunction is a view and is being modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function.'
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: agrees
  inductor, dynamic: agrees
reliability: always
device: cpu
results:
  2.16.0: reproduces
log: |-
  Traceback (innermost frames):
  RuntimeError: Output 0 of CompiledFunction is a view and is being modified inplace. This view was created inside a custom Function (or because an input was returned as-is) and the autograd logic to handle view+inplace would override the custom backward associated with the custom Function, leading to incorrect gradients. This behavior is forbidden. You can fix this by cloning the output of the custom Function.
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_refs/__init__.py
    function: stack
    line: 4401
    evidence: Switching off the decomposition `aten.stack` cures it. It is cured if `wrapped_dim < tensors[0].ndim` (line 4401) is taken as False. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: shown
  - file: torch/_refs/__init__.py
    function: _check_stack_inputs
    line: 4386
    evidence: A guess. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/decomposition.py
    function: cat
    line: 764
    evidence: A guess. Its rarest step here is taken by 8 of 15 passing neighbours.
    certainty: guess
  - file: torch/_inductor/decomposition.py
    function: cat.<locals>.non_empty_tensor
    line: 755
    evidence: A guess. Its rarest step here is taken by 8 of 15 passing neighbours.
    certainty: guess
  - file: torch/_functorch/partitioners.py
    function: solve_min_cut.<locals>.is_materialized_backwards
    line: 2598
    evidence: A guess. Its rarest step here is taken by 6 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.stack([x])` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.stack([x])
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0], requires_grad=True)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          out.add_(1)
          return out
  cure:
    knock_out: 'branch: torch/_refs/__init__.py:stack: False for wrapped_dim < tensors[0].ndim'
    spares:
    - torch/_refs/__init__.py:_check_stack_inputs
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu"):
        clone: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_1)
        view: "f32[1, 2][2, 1]cpu" = torch.ops.aten.view.default(clone, [1, 2])
        return (view,)
