format: 2
title: '[aot_eager] a program with a tensor subclass and an in-place write gives a wrong result (tuple of 2 instead of None)'
target: aot_eager
kind: structure
severity: wrong-result
signature:
  target: aot_eager
  symptom: structure
  needs:
  - input:subclass
  - with:write
status: open
origin: fuzzer
statements: 2
where: out[3].structure
eager: None
compiled: tuple of 2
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
  - file: torch/_functorch/_aot_autograd/subclass_codegen.py
    function: _codegen_wrap_subclass
    line: 212
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/subclass_codegen.py
    function: codegen_backward_subclass_fns
    line: 589
    evidence: A guess. Its rarest step here is taken by 12 of 19 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/subclass_codegen.py
    function: _count_output_args
    line: 297
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 795
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/subclass_codegen.py
    function: _emit_output_wrapping
    line: 392
    evidence: A guess. Its rarest step here is taken by 6 of 19 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a = y + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch
      import torch.testing._internal.two_tensor


      @torch.compiler.disable
      def uncompiled(y):
          a = y + 1
          return a


      def program(x, y, z):
          a = uncompiled(y)
          z.mul_(x)
          return a


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0], requires_grad=True)
          z = torch.tensor([1.0, 2.0])
          return x, y, z


      def drive(run, inputs):
          x, y, z = inputs
          z = torch.testing._internal.two_tensor.TwoTensor(z, z + 1)
          x.requires_grad_()
          out = run(x, y, z)
          out.sum().backward()
          return [(a.a, a.b) if hasattr(a, "a") else a for a in (*out, z, x.grad)]
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", primals_2: "f32[2][1]cpu", primals_3: "f32[2][1]cpu", primals_4: "f32[2][1]cpu"):
        clone: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_2)
        clone_1: "f32[2][1]cpu" = torch.ops.aten.clone.default(primals_3)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(primals_1, 1)
        clone_2: "f32[2][1]cpu" = torch.ops.aten.clone.default(clone)
        clone_3: "f32[2][1]cpu" = torch.ops.aten.clone.default(clone_1)
        mul: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(clone, primals_4)
        mul_1: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(clone_1, primals_4)
        return (mul, mul_1, add, clone_2, clone_3)
