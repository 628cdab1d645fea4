format: 2
title: '[aot_eager_decomp_partition] `soft_margin_loss` promotes to the target''s dtype, where eager keeps the input''s'
target: aot_eager_decomp_partition
kind: dtype
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: dtype
  needs:
  - dtype:half
  - soft_margin_loss
  - aten:soft_margin_loss
status: open
origin: fuzzer
where: out
eager: torch.float16
compiled: torch.float32
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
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
  - file: torch/_decomp/decompositions.py
    function: soft_margin_loss
    line: 729
    evidence: '`pw_cast_for_opmath` casts the result to the promoted dtype of `input` and `target`, while the eager kernel returns the dtype of `input`. The result should be cast to `input.dtype`.'
    certainty: read
  - file: torch/_prims_common/__init__.py
    function: get_higher_dtype
    line: 1349
    evidence: It is cured if `b in dtypes` (line 1349) is taken as True. Its rarest step here is taken by 0 of 27 passing neighbours.
    certainty: shown
  - file: torch/_prims/__init__.py
    function: _convert_element_type_aten
    line: 2022
    evidence: A guess. Its rarest step here is taken by 2 of 27 passing neighbours.
    certainty: guess
  - file: torch/_library/custom_ops.py
    function: CustomOpDef._make_backend_impl.<locals>.backend_impl
    line: 423
    evidence: A guess. Its rarest step here is taken by 2 of 27 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/__init__.py
    function: is_grad_dtype
    line: 1137
    evidence: A guess. Its rarest step here is taken by 2 of 27 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.nn.functional.soft_margin_loss(y, x)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(y, x):
          t1 = torch.nn.functional.soft_margin_loss(y, x)
          return t1


      def program(x, y):
          t1 = uncompiled(y, x)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0], dtype=torch.float16)
          return x, y
  cure:
    knock_out: 'branch: torch/_prims_common/__init__.py:get_higher_dtype: True for b in dtypes'
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f16[2][1]cpu", arg1_1: "f32[2][1]cpu"):
        convert_element_type: "f32[2][1]cpu" = torch.ops.prims.convert_element_type.default(arg0_1, torch.float32)
        neg: "f32[2][1]cpu" = torch.ops.aten.neg.default(convert_element_type)
        mul: "f32[2][1]cpu" = torch.ops.aten.mul.Tensor(neg, arg1_1)
        exp: "f32[2][1]cpu" = torch.ops.aten.exp.default(mul)
        log1p: "f32[2][1]cpu" = torch.ops.aten.log1p.default(exp)
        mean: "f32[][]cpu" = torch.ops.aten.mean.default(log1p)
        return (mean,)
