format: 2
title: '[inductor] `cat` with `tanh` gives the result dtype float32 instead of float16, given bool tensors and half tensors'
target: inductor
kind: dtype
severity: wrong-result
signature:
  target: inductor
  symptom: dtype
  needs:
  - cat
  - dtype:bool
  - dtype:half
  - tanh
  - aten:cat
  - aten:tanh
status: duplicate
duplicate_of: inductor-cat-relu-error
origin: fuzzer
where: out
eager: torch.float16
compiled: torch.float32
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: agrees
  aot_eager_decomp_partition, dynamic: agrees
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
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: sink_cat_after_pointwise
    line: 822
    evidence: It is cured if `out is not None or dim is None` (line 822) is taken as True. That was tried with the graph passes alone. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: shown
  - file: torch/_prims_common/__init__.py
    function: get_higher_dtype
    line: 1327
    evidence: Its rarest step here is taken by 0 of 13 passing neighbours.
    certainty: likely
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: sink_cat_after_pointwise.<locals>.is_pointwise_unary
    line: 791
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: sink_cat_after_pointwise.<locals>.cat_args
    line: 816
    evidence: A guess. Its rarest step here is taken by 2 of 13 passing neighbours.
    certainty: guess
  - file: torch/_inductor/fx_passes/pre_grad.py
    function: sink_cat_after_pointwise.<locals>.one_user
    line: 783
    evidence: It is cured if `len(users) == 1` (line 783) is taken as False. That was tried with the graph passes alone. Its rarest step here is taken by 7 of 13 passing neighbours.
    certainty: shown
  workaround:
    description: Set `torch._inductor.config.pattern_matcher = False`.
    settings:
      inductor.pattern_matcher: false
  cure:
    knock_out: 'branch: torch/_inductor/fx_passes/pre_grad.py:sink_cat_after_pointwise: True for out is not None or dim is None'
    spares:
    - torch/_inductor/fx_passes/pre_grad.py:sink_cat_after_pointwise.<locals>.<dictcomp>
  stage: the forward graph after Inductor's passes
  listing: |-
    def forward(self, arg0_1: "b8[2][1]cpu", arg1_1: "f16[2][1]cpu"):
        tanh: "f32[2][1]cpu" = torch.ops.aten.tanh.default(arg0_1)
        tanh_1: "f16[2][1]cpu" = torch.ops.aten.tanh.default(arg1_1)
        cat: "f32[4][1]cpu" = torch.ops.aten.cat.default([tanh, tanh_1])
        return (cat,)
