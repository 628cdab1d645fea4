format: 2
title: '[aot_eager_decomp_partition] `addmm` gives a wrong result ([[6, 9]] instead of [[7, 10]]), given integer tensors'
target: aot_eager_decomp_partition
kind: value
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: value
  needs:
  - addmm
  - dtype:integer
  - aten:addmm
status: open
origin: fuzzer
where: out
eager: '[[7, 10]]'
compiled: '[[6, 9]]'
evidence: 'Distance from float64: eager 0, target 1.'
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
  - file: torch/_inductor/decomposition.py
    function: addmm
    line: 671
    evidence: Switching off the decomposition `aten.addmm` cures it. It is cured if `statically_known_true(mat1.size(0) == 1) and guard_or_false(mat2.size(0) <= 16) and guard_or_false(m` (line 671) is taken as False. Its rarest step here is taken by 4 of 24 passing neighbours.
    certainty: shown
  - file: torch/_inductor/decomposition.py
    function: addmm.<locals>.add_input
    line: 646
    evidence: Switching off the decomposition `aten.addmm` cures it. It is cured if `beta == 0` (line 646) is taken as True. Its rarest step here is taken by 4 of 24 passing neighbours.
    certainty: shown
  - file: torch/_prims/__init__.py
    function: _convert_element_type_aten
    line: 2019
    evidence: A guess. Its rarest step here is taken by 2 of 24 passing neighbours.
    certainty: guess
  - file: torch/_prims_common/__init__.py
    function: is_grad_dtype
    line: 1137
    evidence: A guess. Its rarest step here is taken by 2 of 24 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: _to_copy
    line: 2524
    evidence: A guess. Its rarest step here is taken by 2 of 24 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.addmm(x, y, z, beta=0.5)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x, y, z):
          t1 = torch.addmm(x, y, z, beta=0.5)
          return t1


      def program(x, y, z):
          t1 = uncompiled(x, y, z)
          return t1


      def make_inputs():
          x = torch.tensor([-2], dtype=torch.int64)
          y = torch.tensor([[1, 2]], dtype=torch.int64)
          z = torch.tensor([[1, 2], [3, 4]], dtype=torch.int64)
          return x, y, z
  cure:
    knock_out: 'branch: torch/_inductor/decomposition.py:addmm: False for statically_known_true(mat1.size(0) == 1) and guard_or_false(mat2.size(0) <= 16) and guard_or_false(mat2.size(1) <= 16)'
    spares:
    - torch/_inductor/decomposition.py:addmm.<locals>.add_input
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "i64[1][1]cpu", arg1_1: "i64[1, 2][2, 1]cpu", arg2_1: "i64[2, 2][2, 1]cpu"):
        permute: "i64[2, 1][1, 2]cpu" = torch.ops.aten.permute.default(arg1_1, [1, 0])
        mul: "i64[2, 2][2, 1]cpu" = torch.ops.aten.mul.Tensor(permute, arg2_1)
        sum_1: "i64[1, 2][2, 1]cpu" = torch.ops.aten.sum.dim_IntList(mul, [0], True)
        mul_1: "i64[1, 2][2, 1]cpu" = torch.ops.aten.mul.Tensor(sum_1, 1)
        expand: "i64[1, 2][1, 0]cpu" = torch.ops.aten.expand.default(arg0_1, [1, 2])
        mul_2: "f32[1, 2][2, 1]cpu" = torch.ops.aten.mul.Tensor(expand, 0.5)
        add: "f32[1, 2][2, 1]cpu" = torch.ops.aten.add.Tensor(mul_1, mul_2)
        convert_element_type: "i64[1, 2][2, 1]cpu" = torch.ops.prims.convert_element_type.default(add, torch.int64)
        return (convert_element_type,)
