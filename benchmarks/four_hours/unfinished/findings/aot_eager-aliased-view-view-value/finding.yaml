format: 2
title: '[aot_eager] a returned view of one of two aliased, mutated inputs reads the wrong elements'
target: aot_eager
kind: value
severity: wrong-result
signature:
  target: aot_eager
  symptom: value
  needs:
  - input:aliased
  - input:view
  - with:view
  - with:write
status: reported
upstream: https://github.com/pytorch/pytorch/issues/198095
origin: fuzzer
statements: 3
where: out
eager: '3'
compiled: '1'
evidence: 'Distance from float64: eager 0, target 2.'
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
  - file: torch/_functorch/_aot_autograd/input_output_analysis.py
    function: create_synthetic_base_metadata
    line: 279
    evidence: '`base_idx` is moved to the synthetic base, but `view_meta_sequence`, which starts from the original input, is kept, so the views are replayed on the base without the input''s own offset and shape. It should be dropped or rebuilt when the input was merged.'
    certainty: read
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AOTSyntheticBaseWrapper.post_compile
    line: 2065
    evidence: It is cured if `not self.needs_post_compile` (line 2065) is taken as True. Its rarest step here is taken by 11 of 26 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: AOTSyntheticBaseWrapper.pre_compile
    line: 1916
    evidence: It is cured if `synthetic_base_info is None` (line 1916) is taken as True. Its rarest step here is taken by 11 of 26 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/runtime_wrappers.py
    function: merge_view_inputs
    line: 2389
    evidence: A guess. Its rarest step here is taken by 6 of 26 passing neighbours.
    certainty: guess
  - file: torch/_functorch/_aot_autograd/input_output_analysis.py
    function: compute_overlapping_inputs
    line: 341
    evidence: A guess. Its rarest step here is taken by 11 of 26 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._functorch.config.view_replay_for_aliased_outputs = False`.
    settings:
      functorch.view_replay_for_aliased_outputs: false
  cure:
    knock_out: 'branch: torch/_functorch/_aot_autograd/runtime_wrappers.py:AOTSyntheticBaseWrapper.post_compile: True for not self.needs_post_compile'
    spares:
    - torch/_functorch/_aot_autograd/runtime_wrappers.py:AOTSyntheticBaseWrapper.post_compile.<locals>.<genexpr>
  stage: AOTAutograd's forward graph, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2][1]cpu"):
        as_strided_1: "f32[1][1]cpu" = torch.ops.aten.as_strided.default(arg0_1, [1], [1], 1)
        add_1: "f32[1][1]cpu" = torch.ops.aten.add.Tensor(as_strided_1, 1)
        as_strided_scatter: "f32[2][1]cpu" = torch.ops.aten.as_strided_scatter.default(arg0_1, add_1, [1], [1], 1)
        copy_: "f32[2][1]cpu" = torch.ops.aten.copy_.default(arg0_1, as_strided_scatter)
        as_strided_3: "f32[1][1]cpu" = torch.ops.aten.as_strided.default(as_strided_scatter, [1], [1], 1)
        select_1: "f32[][]cpu" = torch.ops.aten.select.int(as_strided_3, 0, 0)
        return (select_1,)
