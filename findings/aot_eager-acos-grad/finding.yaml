format: 2
title: '[aot_eager] `acos` puts NaN in the gradient'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - acos
  - aten:acos
status: duplicate
duplicate_of: unused-output-zero-grad
note: CompiledFunction materializes a zero tangent for the unused output, which an infinite derivative turns into NaN.
origin: fuzzer
where: out[0]
eager: '[4]'
compiled: '[nan]'
evidence: 'Distance from float64: eager 0, target inf.'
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
  - file: torch/_refs/__init__.py
    function: _broadcast_shapes
    line: 401
    evidence: A guess. Its rarest step here is taken by 15 of 31 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: _maybe_broadcast.<locals>.should_expand
    line: 503
    evidence: A guess. Its rarest step here is taken by 15 of 31 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: meta_binop_alpha
    line: 4999
    evidence: A guess. Its rarest step here is taken by 15 of 31 passing neighbours.
    certainty: guess
  - file: torch/_meta_registrations.py
    function: elementwise_meta
    line: 93
    evidence: A guess. Its rarest step here is taken by 15 of 31 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: acos
    line: 650
    evidence: A guess. Its rarest step here is taken by 16 of 31 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = x + 1` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = x + 1
          return t1


      def program(x):
          t1 = uncompiled(x)
          t2 = x.acos()
          return t1, t2


      def make_inputs():
          x = torch.tensor([1.0], requires_grad=True)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          a = torch.autograd.grad((out[0] * out[0]).sum(), (x,))
          return a
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[1][1]cpu", tangents_1: "f32[1][1]cpu", tangents_2: "f32[1][1]cpu"):
        neg: "f32[1][1]cpu" = torch.ops.aten.neg.default(primals_1)
        mul: "f32[1][1]cpu" = torch.ops.aten.mul.Tensor(neg, primals_1)
        add_1: "f32[1][1]cpu" = torch.ops.aten.add.Scalar(mul, 1)
        rsqrt: "f32[1][1]cpu" = torch.ops.aten.rsqrt.default(add_1)
        neg_1: "f32[1][1]cpu" = torch.ops.aten.neg.default(rsqrt)
        mul_1: "f32[1][1]cpu" = torch.ops.aten.mul.Tensor(tangents_2, neg_1)
        add_2: "f32[1][1]cpu" = torch.ops.aten.add.Tensor(mul_1, tangents_1)
        return (add_2,)
