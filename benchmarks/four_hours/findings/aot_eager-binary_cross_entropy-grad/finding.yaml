format: 2
title: '[aot_eager] `binary_cross_entropy` puts NaN in the gradient'
target: aot_eager
kind: grad
severity: wrong-result
signature:
  target: aot_eager
  symptom: grad
  needs:
  - binary_cross_entropy
  - with:several-views
  - aten:binary_cross_entropy
status: open
origin: fuzzer
statements: 1
where: out[0]
eager: '[1, 0]'
compiled: '[nan, nan]'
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_decomp/decompositions.py
    function: binary_cross_entropy_backward
    line: 719
    evidence: A guess. Its rarest step here is taken by 15 of 33 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/collect_metadata_analysis.py
    function: run_functionalized_fw_and_collect_metadata.<locals>.inner
    line: 519
    evidence: It is cured if `grad_fn is not None and num_aliased_outs_that_are_not_multi_output_views == 0` (line 519) is taken as False. Its rarest step here is taken by 21 of 33 passing neighbours.
    certainty: shown
  - file: torch/_meta_registrations.py
    function: meta_div_inplace
    line: 4921
    evidence: A guess. Its rarest step here is taken by 15 of 33 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: clamp
    line: 2044
    evidence: A guess. Its rarest step here is taken by 15 of 33 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/wrappers.py
    function: out_wrapper.<locals>._out_wrapper.<locals>._fn
    line: 348
    evidence: A guess. Its rarest step here is taken by 15 of 33 passing neighbours.
    certainty: guess
  workaround:
    description: Move `a, b = x.unbind()` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          a, b = x.unbind()
          return a


      def program(x):
          a = uncompiled(x)
          t1 = torch.nn.functional.binary_cross_entropy(x, x)
          return a, t1


      def make_inputs():
          x = torch.zeros(2, requires_grad=True)
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          a = torch.autograd.grad(out[0].sum(), (x,))
          return a
  stage: AOTAutograd's backward graph, or the wrapper that calls it
  listing: |-
    def forward(self, primals_1: "f32[2][1]cpu", tangents_1: "f32[][]cpu", tangents_2: "f32[][]cpu"):
        binary_cross_entropy_backward: "f32[2][1]cpu" = torch.ops.aten.binary_cross_entropy_backward.default(tangents_2, primals_1, primals_1)
        logit: "f32[2][1]cpu" = torch.ops.aten.logit.default(primals_1)
        neg: "f32[2][1]cpu" = torch.ops.aten.neg.default(logit)
        mul: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(neg, tangents_2)
        div: "f32[2][1]cpu" = torch.ops.aten.div.Scalar(mul, 2)
        add: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(binary_cross_entropy_backward, div)
        zeros: "f32[][]cpu" = torch.ops.aten.zeros.default([], dtype = torch.float32, layout = torch.strided, device = device(type='cpu'))
        expand: "f32[][]cpu" = torch.ops.aten.expand.default(zeros, [])
        stack: "f32[2][1]cpu" = torch.ops.aten.stack.default([tangents_1, expand])
        add_1: "f32[2][1]cpu" = torch.ops.aten.add.Tensor(add, stack)
        return (add_1,)
