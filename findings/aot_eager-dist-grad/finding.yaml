format: 2
title: '[aot_eager] `dist` makes the gradient all zeros, given `hessian` around the call'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - caller:hessian
  - dist
  - aten:dist
status: duplicate
duplicate_of: aot_eager-hessian-zero
origin: fuzzer
where: out
eager: '[[0.1414214, -0.1414214], [-0.1414214, 0.1414214]]'
compiled: '[[0, 0], [0, 0]]'
evidence: 'Distance from float64: eager 6.52e-09, target 0.141.'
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
  torch: 2.13.0
  suspects:
  - file: torch/_refs/__init__.py
    function: masked_fill
    line: 6019
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_meta_registrations.py
    function: meta_masked_fill_
    line: 4792
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_functorch/partitioners.py
    function: solve_min_cut.<locals>.should_ban_recomputation
    line: 2251
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: where
    line: 2083
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  - file: torch/_prims/__init__.py
    function: _where_meta
    line: 1968
    evidence: Its rarest step here is taken by 0 of 9 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.dist(y, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(y, x):
          t1 = torch.dist(y, x)
          return t1


      def program(x, y):
          t1 = uncompiled(y, x)
          return t1


      def make_inputs():
          x = torch.tensor([-1.5, -0.5])
          y = torch.tensor([1.0, 2.0])
          return x, y


      def drive(run, inputs):
          x, y = inputs

          def loss(x):
              a = run(x, y)
              return a
          return torch.autograd.functional.hessian(loss, x)
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, masked_fill: "f32[2][1]cpu", tangents_1: "f32[][]cpu"):
        mul: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(tangents_1, masked_fill)
        neg: "f32[2][1]cpu" = torch.ops.aten.neg.default(mul)
        return (None, neg)
