format: 2
title: '[aoti] `RNN` makes two outputs share memory'
target: aoti
kind: alias
severity: graph-or-alias
signature:
  target: aoti
  symptom: 'alias: separate becomes shares memory'
  needs:
  - RNN
  - aten:add
  - aten:addmm
  - aten:relu
  - aten:stack
  - aten:unbind
  - aten:zeros
status: duplicate
duplicate_of: inductor-gru-alias
origin: fuzzer
where: out[0] against out[1]
eager: separate
compiled: shares memory
ladder:
  export: agrees
  export, dynamic: agrees
  inductor: 'inconclusive: nothing was compiled'
  inductor, dynamic: 'inconclusive: nothing was compiled'
  aoti: differs
  aoti, dynamic: differs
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
  - file: torch/_inductor/lowering.py
    function: cat.<locals>.can_fuse_reduction
    line: 2570
    evidence: Switching off the lowering `aten.cat` cures it. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_decomp/decompositions.py
    function: _rnn_helper
    line: 4111
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_decomp/decompositions.py
    function: rnn_relu_input
    line: 4185
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  - file: torch/_inductor/lowering.py
    function: cat
    line: 2514
    evidence: Switching off the lowering `aten.cat` cures it. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: shown
  - file: torch/_inductor/codegen/cpp.py
    function: CppVecOverrides.relu
    line: 1668
    evidence: A guess. Its rarest step here is taken by 0 of 0 passing neighbours.
    certainty: guess
  workaround:
    description: Set `torch._inductor.config.disabled_passes = 'remove_noop_ops'`.
    settings:
      inductor.disabled_passes: remove_noop_ops
  cure:
    knock_out: 'lowering: aten.cat'
    spares:
    - torch/_inductor/lowering.py:cat.<locals>.can_fuse_reduction.<locals>.<genexpr>
  stage: what AOTInductor makes of this exported graph
  listing: |-
    def forward(self, p_global_layer1_weight_ih_l0: "f32[2, 3]", p_global_layer1_weight_hh_l0: "f32[2, 2]", p_global_layer1_bias_ih_l0: "f32[2]", p_global_layer1_bias_hh_l0: "f32[2]", args_0: "f32[2, 3]"):
        unsqueeze: "f32[2, 1, 3]" = torch.ops.aten.unsqueeze.default(args_0, 1)
        zeros: "f32[1, 1, 2]" = torch.ops.aten.zeros.default([1, 1, 2], dtype = torch.float32, device = device(type='cpu'), pin_memory = False)
        rnn_relu = torch.ops.aten.rnn_relu.input(unsqueeze, zeros, [p_global_layer1_weight_ih_l0, p_global_layer1_weight_hh_l0, p_global_layer1_bias_ih_l0, p_global_layer1_bias_hh_l0], True, 1, 0.0, True, False, False)
        getitem: "f32[2, 1, 2]" = rnn_relu[0]
        getitem_1: "f32[1, 1, 2]" = rnn_relu[1]
        squeeze: "f32[2, 2]" = torch.ops.aten.squeeze.dim(getitem, 1)
        squeeze_1: "f32[1, 2]" = torch.ops.aten.squeeze.dim(getitem_1, 1)
        return (squeeze, squeeze_1)
