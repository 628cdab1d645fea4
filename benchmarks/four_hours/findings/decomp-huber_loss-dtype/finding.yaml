format: 2
title: '[aot_eager_decomp_partition] `huber_loss` gives the result dtype float64 instead of float32, given float64 tensors'
target: aot_eager_decomp_partition
kind: dtype
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: dtype
  needs:
  - dtype:float64
  - huber_loss
  - aten:huber_loss
status: open
origin: fuzzer
where: out
eager: torch.float32
compiled: torch.float64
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
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_prims/__init__.py
    function: _convert_element_type_aten
    line: 2022
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  - file: torch/_library/custom_ops.py
    function: CustomOpDef._make_backend_impl.<locals>.backend_impl
    line: 423
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  - file: torch/_prims_common/__init__.py
    function: is_grad_dtype
    line: 1137
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  - file: torch/_prims_common/__init__.py
    function: get_higher_dtype
    line: 1349
    evidence: It is cured if `b in dtypes` (line 1349) is taken as True. Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: shown
  - file: torch/_library/autograd.py
    function: make_autograd_impl.<locals>.autograd_impl
    line: 144
    evidence: Its rarest step here is taken by 0 of 25 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.nn.functional.huber_loss(x, y)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y):
          t1 = torch.nn.functional.huber_loss(x, y)
          return t1


      def program(x, y):
          t1 = uncompiled(x, y)
          return t1


      def make_inputs():
          x = torch.tensor([1.0, 2.0])
          y = torch.tensor([1.0, 2.0], dtype=torch.float64)
          return x, y
  cure:
    knock_out: 'branch: torch/_prims_common/__init__.py:get_higher_dtype: True for b in dtypes'
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu", arg1_1: "f64[2][1]cpu"):
        convert_element_type: "f64[2][1]cpu" = torch.ops.prims.convert_element_type.default(arg0_1, torch.float64)
        sub: "f64[2][1]cpu" = torch.ops.aten.sub.Tensor(convert_element_type, arg1_1)
        abs_1: "f64[2][1]cpu" = torch.ops.aten.abs.default(sub)
        lt: "b8[2][1]cpu" = torch.ops.aten.lt.Scalar(abs_1, 1.0)
        mul: "f64[2][1]cpu" = torch.ops.aten.mul.Tensor(abs_1, 0.5)
        mul_1: "f64[2][1]cpu" = torch.ops.aten.mul.Tensor(mul, abs_1)
        sub_1: "f64[2][1]cpu" = torch.ops.aten.sub.Tensor(abs_1, 0.5)
        mul_2: "f64[2][1]cpu" = torch.ops.aten.mul.Tensor(sub_1, 1.0)
        where: "f64[2][1]cpu" = torch.ops.aten.where.self(lt, mul_1, mul_2)
        mean: "f64[][]cpu" = torch.ops.aten.mean.default(where)
        return (mean,)
