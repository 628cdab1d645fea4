format: 2
title: '[aot_eager_decomp_partition] `channel_shuffle` with one group returns a view of its input instead of a copy'
target: aot_eager_decomp_partition
kind: alias
severity: graph-or-alias
signature:
  target: aot_eager_decomp_partition
  symptom: 'alias: separate becomes shares memory'
  needs:
  - channel_shuffle
  - aten:channel_shuffle
status: open
origin: fuzzer
where: out against inputs[0]
eager: separate
compiled: shares memory
ladder:
  dynamo: agrees
  dynamo, dynamic: agrees
  aot_eager: agrees
  aot_eager, dynamic: agrees
  aot_eager_decomp_partition: differs
  aot_eager_decomp_partition, dynamic: differs
  inductor: 'differs otherwise: alias'
  inductor, dynamic: 'differs otherwise: alias'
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
  - file: torch/_refs/nn/functional/__init__.py
    function: channel_shuffle
    line: 339
    evidence: With one group, or one channel in each group, both reshapes are views and `contiguous()` does not copy, so the result aliases the input, while the CPU kernel returns new memory. It should end in a `clone`.
    certainty: read
  - file: torch/_prims/__init__.py
    function: _collapse_view_helper
    line: 1496
    evidence: It is cured if `guard_or_true(length != 0)` (line 1496) is taken as False. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_prims/__init__.py
    function: _split_dim_meta
    line: 1627
    evidence: It is cured if `idx == dim` (line 1627) is taken as True. Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: shown
  - file: torch/_prims_common/__init__.py
    function: are_strides_like_channels_last_or_false
    line: 2019
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  - file: torch/_refs/__init__.py
    function: flatten
    line: 3305
    evidence: Its rarest step here is taken by 0 of 15 passing neighbours.
    certainty: likely
  workaround:
    description: Move `t1 = torch.channel_shuffle(x, 1)` into a function under `@torch.compiler.disable`.
    case: |
      import torch


      @torch.compiler.disable
      def uncompiled(x):
          t1 = torch.channel_shuffle(x, 1)
          return t1


      def program(x):
          t1 = uncompiled(x)
          return t1


      def make_inputs():
          x = torch.tensor([[[1.0, 2.0], [3.0, 4.0]], [[5.0, 6.0], [7.0, 8.0]]])
          return (x,)
  cure:
    knock_out: 'branch: torch/_prims/__init__.py:_collapse_view_helper: False for guard_or_true(length != 0)'
  stage: AOTAutograd's forward graph after decomposition, or the wrapper that calls it
  listing: |-
    def forward(self, arg0_1: "f32[2, 2, 2][4, 2, 1]cpu"):
        view: "f32[2, 1, 2, 2][4, 4, 2, 1]cpu" = torch.ops.aten.view.default(arg0_1, [2, 1, 2, 2])
        permute: "f32[2, 2, 1, 2][4, 2, 4, 1]cpu" = torch.ops.aten.permute.default(view, [0, 2, 1, 3])
        view_1: "f32[2, 2, 2][4, 2, 1]cpu" = torch.ops.aten.view.default(permute, [2, 2, 2])
        return (view_1,)
