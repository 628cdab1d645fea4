format: 2
title: '[aot_eager_decomp_partition] `native_channel_shuffle` with one group returns a view of its input instead of a copy'
target: aot_eager_decomp_partition
kind: mutation
severity: wrong-result
signature:
  target: aot_eager_decomp_partition
  symptom: value
  needs:
  - caller:write
  - native_channel_shuffle
  - aten:native_channel_shuffle
aliases:
- target: aot_eager_decomp_partition
  symptom: 'alias: separate becomes shares memory'
  needs:
  - native_channel_shuffle
  - aten:native_channel_shuffle
status: open
origin: fuzzer
where: inputs[0]
eager: '[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]'
compiled: '[[[2, 3], [4, 5]], [[6, 7], [8, 9]]]'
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
  2.6.0: reproduces
  2.11.0: reproduces
  2.13.0: reproduces
  2.16.0: reproduces
cause:
  torch: 2.16.0
  suspects:
  - file: torch/_prims/__init__.py
    function: _collapse_view_helper
    line: 1440
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  - file: torch/_export/utils.py
    function: _get_decomp_for_cia.<locals>._special_op_to_decompose_cia
    line: 1491
    evidence: Switching off the decomposition `aten.native_channel_shuffle` cures it. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  - file: torch/_prims/__init__.py
    function: _split_dim_meta
    line: 1627
    evidence: It is cured if `idx == dim` (line 1627) is taken as True. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: shown
  - file: torch/_functorch/_aot_autograd/streams.py
    function: _collect_sync_forward_deps.<locals>._add_live
    line: 635
    evidence: A guess. Its rarest step here is taken by 2 of 15 passing neighbours.
    certainty: guess
  - file: torch/_refs/__init__.py
    function: flatten
    line: 3305
    evidence: A guess. Its rarest step here is taken by 1 of 15 passing neighbours.
    certainty: guess
  workaround:
    description: Move `t1 = torch.native_channel_shuffle(x, 1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.native_channel_shuffle(x, 1)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
          return (x,)


      def drive(run, inputs):
          (x,) = inputs
          out = run(x)
          out.add_(1)
          return out
  cure:
    knock_out: 'branch: torch/_prims/__init__.py:_split_dim_meta: True for idx == dim'
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2][4, 2, 1]cpu"):
        view: "f32[2, 1, 2, 2][4, 4, 2, 1]cpu" = torch.ops.aten.view.default(arg0_1, [2, 1, 2, -1])
        permute: "f32[2, 2, 1, 2][4, 2, 4, 1]cpu" = torch.ops.aten.permute.default(view, [0, 2, 1, 3])
        view_1: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.view.default(permute, [2, 2, 2])
        return (view_1,)
